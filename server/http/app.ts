import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Explain } from '../refusals.ts';
import { type ApiServices, api } from './api.ts';
import { answerErrors } from './errors.ts';
import { type OperationsServices, operations } from './operations.ts';
import { pages } from './pages.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

export function createApp(services: ApiServices & OperationsServices & { explain: Explain }): Express {
  return express()
    .use(
      helmet({
        // Not helmet's defaults: their upgrade-insecure-requests breaks the page on a plain-http LAN.
        contentSecurityPolicy: {
          useDefaults: false,
          directives: {
            defaultSrc: SELF,
            baseUri: NONE,
            formAction: SELF,
            frameAncestors: NONE,
            objectSrc: NONE,
          },
        },
        // These three need https, which is the proxy's business; over http, browsers log errors for them.
        strictTransportSecurity: false,
        crossOriginOpenerPolicy: false,
        originAgentCluster: false,
      }),
    )
    .use(operations(services))
    .use('/api', api(services))
    .use(pages(services))
    .use(answerErrors(services.explain));
}
