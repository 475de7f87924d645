/** HTML that is safe to put in a page as it is. */
export type Markup = { readonly source: string };

type Content = Markup | string | number | undefined | readonly Content[];

function render(content: Content): string {
  if (content === undefined) return '';
  if (typeof content === 'object') {
    return 'source' in content ? content.source : content.map(render).join('');
  }
  return String(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template that escapes all text put into it, so that no name can turn into markup. */
export const html = (parts: TemplateStringsArray, ...contents: readonly Content[]): Markup => ({
  source: parts.map((part, index) => part + render(contents[index])).join(''),
});
