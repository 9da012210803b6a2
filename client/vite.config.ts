import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  resolve: { conditions: ['spinrace-source', ...defaultClientConditions] },
  worker: { format: 'es' },
  build: { outDir: '../dist/web', emptyOutDir: true },
});
