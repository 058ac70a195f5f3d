import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

const fromRoot = (path: string) => resolve(import.meta.dirname, path)

export default defineConfig({
  main: {
    build: {
      rollupOptions: {
        input: {
          electron: fromRoot('src-main/electron/main.ts'),
          cli: fromRoot('src-main/cli/main.ts'),
          worker: fromRoot('src-main/workers/worker.ts'),
        },
        // Flat, so that every chunk finds the renderer and the samples by the same relative path.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload must be one CommonJS file.
      externalizeDeps: false,
      rollupOptions: {
        input: { preload: fromRoot('src-main/electron/preload.ts') },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: fromRoot('src-renderer'),
    plugins: [vue()],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      rollupOptions: { input: fromRoot('src-renderer/index.html') },
    },
  },
})
