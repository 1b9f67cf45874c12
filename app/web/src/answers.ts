/** Builds the values that the module answers with, from the calls in `module/answer.h`. */
export class Answers {
  private readonly open: unknown[][] = [[]];
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  constructor(private readonly memory: () => ArrayBuffer) {}

  readonly imports = {
    number: (value: number): void => this.add(value),
    flag: (value: number): void => this.add(value !== 0),
    text: (address: number, size: number): void =>
      this.add(this.decoder.decode(new Uint8Array(this.memory(), address >>> 0, size))),
    nothing: (): void => this.add(null),
    begin: (): void => void this.open.push([]),
    endList: (): void => this.add(this.open.pop()),
    endObject: (): void => {
      const items = this.open.pop() ?? [];
      const object: Record<string, unknown> = {};
      for (let index = 0; index < items.length; index += 2)
        object[items[index] as string] = items[index + 1];
      this.add(object);
    },
  };

  take(): unknown {
    return this.open[0]?.pop();
  }

  private add(value: unknown): void {
    this.open[this.open.length - 1]?.push(value);
  }
}
