// A browser may clear a page's store when it pleases, unless it has agreed not to.

/** There is none on a host without HTTPS. */
const manager = () => (navigator as Partial<Navigator>).storage;

let asked: Promise<unknown> | undefined;

/** Once a visit, since Firefox puts the question to the user. */
export function askForLastingStore(): void {
  asked ??= manager()
    ?.persist()
    .catch(() => false);
}

export async function isStoreLasting(): Promise<boolean> {
  return (
    (await manager()
      ?.persisted()
      .catch(() => false)) ?? false
  );
}
