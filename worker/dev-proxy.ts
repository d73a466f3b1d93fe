/**
 * Stands in front of the site under `npm start`, and reads each body before anything can answer. The assets
 * answer without reading one, the runtime then hangs up on Wrangler's own proxy, and Wrangler exits if the
 * request that it loses was for `/`. `run_worker_first` would do too, but Cloudflare would count every page.
 */
export default {
  async fetch(request, { SITE }): Promise<Response> {
    return SITE.fetch(request.body ? new Request(request, { body: await request.blob() }) : request);
  },
} satisfies ExportedHandler<{ SITE: Fetcher }>;
