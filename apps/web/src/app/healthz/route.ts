/** The probe of a site that runs by itself. It asks nothing of the API: Practice needs none. */
export function GET(): Response {
  return Response.json({ status: 'ok' });
}
