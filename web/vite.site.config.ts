// The hosted copy: the same page, with a manifest to install it and a service worker to keep it offline.
import { defineConfig, mergeConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import page from './vite.config';

const NIGHT = '#1d1712';

/** The single file may fetch nothing at all. This copy may fetch these parts of its own. */
const ownParts: Plugin = {
  name: 'own-parts',
  transformIndexHtml: (html) => ({
    html: html
      .replace('worker-src blob:', "manifest-src 'self'; worker-src 'self' blob:")
      .replace('img-src ', "img-src 'self' "),
    tags: [{ tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' } }],
  }),
};

const installable = VitePWA({
  base: './',
  injectRegister: 'inline',
  manifest: {
    name: 'Fray',
    short_name: 'Fray',
    description: 'A referee and odds engine for Mordheim and WFRP 2e combat.',
    theme_color: NIGHT,
    background_color: NIGHT,
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  },
  workbox: {
    // The page is one file, so an open tab never needs a part of the version that it came with.
    skipWaiting: true,
    clientsClaim: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
  },
});

export default mergeConfig(
  page,
  defineConfig({
    plugins: [ownParts, installable],
    publicDir: 'icons',
    build: { outDir: '../build/site' },
  }),
);
