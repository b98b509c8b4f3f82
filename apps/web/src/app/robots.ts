import type { MetadataRoute } from 'next';

/** A page that must not be listed says so itself: chat apps could not preview one that is barred here. */
export default function robots(): MetadataRoute.Robots {
  return { rules: { userAgent: '*', disallow: ['/api/', '/graphql', '/admin', '/account'] } };
}
