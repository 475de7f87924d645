// gifenc ships no types. These cover the part that we use.
// The ES module is named outright, because Node finds no named exports in the CommonJS one.
declare module 'gifenc/dist/gifenc.esm.js' {
  type FrameOptions = {
    palette?: readonly (readonly number[])[];
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
    colorDepth?: number;
  };

  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
