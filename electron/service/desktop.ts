/** What the service needs from the window system. */
export type Desktop = {
  /** The native save dialog. Null on cancel. */
  choosePlace(suggestion: {
    name: string;
    folder: string | undefined;
    extension: string;
  }): Promise<string | null>;
  confirmOverwrite(path: string): Promise<boolean>;
  /** The native open dialog, for `.json` files. Null on cancel. */
  chooseFile(folder: string | undefined): Promise<string | null>;
  printPdf(html: string, paper: 'A4' | 'Letter'): Promise<Uint8Array>;
  /** Such as `en-US`. Its region chooses the paper. */
  locale: string;
};
