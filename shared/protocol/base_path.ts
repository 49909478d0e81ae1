/**
 * A path as it would be with Aloft at the top of its host. `base` is the path that it is served
 * under, such as `/games/aloft`, which a proxy may have taken off already.
 */
export function withoutBase(path: string, base: string): string {
  const rest = path.slice(base.length);
  const under = path.toLowerCase().startsWith(base.toLowerCase()) && !/^[\w-]/.test(rest);
  if (!base || !under) return path;
  return rest.startsWith("/") ? rest : `/${rest}`;
}
