/** The address of the server that this site names, ending in a slash. A static copy may name none. */
export function serverOfSite(): string | undefined {
  const named = document
    .querySelector<HTMLMetaElement>('meta[name="tengen-server"]')
    ?.content.trim();
  try {
    return named ? new URL(named.replace(/\/?$/, "/"), location.href).href : undefined;
  } catch {
    return undefined;
  }
}
