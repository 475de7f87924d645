import { html } from './markup.ts';

/** The sheet is 100rem tall on any paper, and cannot run on to a second page. */
export const PAGE_STYLE = html`<style>
@page { margin: 10mm }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact }
html { font: min(1vh, 1.46vw) / 1.25 system-ui, sans-serif; color: #14143c }
body { position: fixed; inset: 0; display: flex; flex-direction: column; gap: 1.6rem; overflow: hidden }
/* An emoji with faked bold is left out of the PDF. */
bdi, h1 { font-synthesis: none }
svg { display: block }

header { display: flex; flex: none; align-items: end; justify-content: space-between;
  height: 10rem; padding: 0 3rem; background: #00a; border-bottom: 1.8rem solid #0a0;
  border-radius: 1rem }
header svg:first-child { align-self: center; height: 3.4rem }
header svg:last-child { height: 7.15rem; margin-bottom: -.55rem }

hgroup { display: flex; align-items: baseline; justify-content: space-between; gap: 2rem;
  white-space: nowrap; font-size: 1.8rem }
h1 { overflow: hidden; text-overflow: ellipsis; font-size: 3rem }

.result { display: flex; align-items: center; gap: 2rem; padding: 1.2rem 2rem; font-size: 1.6rem;
  background: #ffffd4; border: .25rem solid #a50; border-radius: 1rem }
.result > svg { flex: none; height: 6.6rem }
.leaders { display: flex; flex-wrap: wrap; gap: .1em .8em; margin: .2rem 0;
  font-size: 3.2rem; font-weight: bold }
.leaders.crowd { font-size: 1.3rem }

.player { display: flex; align-items: center; gap: .4em; white-space: nowrap }
.player bdi { overflow: hidden; text-overflow: ellipsis }
.badge { flex: none; width: 1.3em; padding: .1em; background: #000; border: .08em solid;
  border-radius: .22em }

main { display: flex; flex-direction: column; gap: 1.2rem }
table { width: 100%; table-layout: fixed; border-collapse: collapse; text-align: center;
  font-size: var(--text); line-height: 1.15; font-variant-numeric: tabular-nums }
th, td { height: var(--row); padding: 0; border: .06rem solid #b4b4cc; white-space: nowrap }
tr > :first-child { width: 14.5em; padding: 0 .4em; text-align: left }
tbody th { font-weight: normal }
thead th { background: #00a; color: #fff }
.par { background: #e0f7e0 }
.team { border-top: .2rem solid #00a; font-style: italic }
.sum { width: 4.2em; font-weight: bold }
td.sum { background: #0000aa10 }
.under, .ace { display: inline-block; width: 1.3em; line-height: 1.16em; border-radius: 50%;
  border: .07em solid #0a0; text-align: center }
.ace { background: #ff5; border-color: #a50; font-weight: bold }

footer { margin-top: auto; padding-top: .6rem; border-top: .3rem solid #0a0; font-size: 1rem }
footer .ace { margin-left: 1em }
</style>`;
