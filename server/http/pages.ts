import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import express, { Router } from 'express';

/** Found through the package, so that it is the same folder whether the sources or the build run. */
const WEB = join(dirname(createRequire(import.meta.url).resolve('#package')), 'dist', 'web');

const PAGES = [
  '/',
  '/r/:code',
  '/r/:code/watch',
  '/room',
  '/race/:id',
  '/ghost/:id/:racer',
  '/practice',
  '/daily',
  '/record',
];

/** The built client. Every page is the same document, which reads the address for itself. */
export function pages(): Router {
  const router = Router();
  router.use(
    '/assets',
    express.static(join(WEB, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }),
  );
  router.use(express.static(WEB, { index: false }));
  // With `root`, because `sendFile` refuses an absolute path that passes through a dot-folder such as .nvm.
  router.get(PAGES, (_request, response) => response.sendFile('index.html', { root: WEB }));
  router.use((_request, response) => response.status(404).sendFile('index.html', { root: WEB }));
  return router;
}
