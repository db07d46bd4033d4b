const META = /<meta\s+http-equiv="Content-Security-Policy"\s+content="([^"]*)"/;

/**
 * The content security policy that a page states, with what only a header can add: that no site
 * may frame it. As a header it also binds the workers.
 */
export function policyFor(page: string): string {
  const stated = META.exec(page)?.[1]?.split(';') ?? [];
  return [...stated, "frame-ancestors 'none'"]
    .map((directive) => directive.trim().replace(/\s+/g, ' '))
    .filter(Boolean)
    .join('; ');
}
