import { GRAPHQL_PAGE_SIZE } from '@mihenk/shared/content/graphql-queries';
import { SERVER } from '@mihenk/shared/urls';

const LANDING_PAGE = `<!doctype html><html lang="en"><title>GraphQL</title>
<p>Send queries for published content to this address as JSON, with POST.</p></html>`;

/** Both of Apollo's own landing pages load their scripts from its servers. */
function landingPage(): object {
  return { serverWillStart: () => ({ renderLandingPage: () => ({ html: LANDING_PAGE }) }) };
}

export function graphqlConfig(): object {
  return {
    endpoint: SERVER.graphql,
    // Without the generated schema there is none for users, uploads or mutations either.
    shadowCRUD: false,
    depthLimit: 5,
    maxLimit: GRAPHQL_PAGE_SIZE,
    landingPage,
    apolloServer: {
      cors: false,
      // `limitQueries` has read the body by then.
      bodyParserConfig: false,
      introspection: true,
      persistedQueries: false,
      // Apollo would end the process by itself, without waiting for open requests.
      stopOnTerminationSignals: false,
    },
  };
}
