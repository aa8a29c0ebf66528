// A plain web server, for the tests that need to control what is on it.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { root } from '../support/project';
import { test as base } from './page';

// Like many servers, it has not heard of WebAssembly.
const types = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The content of each file in a folder, by its path. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

export function builtSite() {
  return filesIn(join(root, 'build/site'));
}

class StaticServer {
  /** By default the browser may keep nothing, so that its own cache cannot pass a test. */
  headers = { 'cache-control': 'no-store' };
  isReachable = true;
  /** Is given each path that is asked for, and awaited. */
  beforeAnswer = (_path) => {};
  requests = [];
  posts = [];
  #folders = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  /** Replaces all that the folder held, and returns its address. */
  deploy(files, folder = '/course/leeway/') {
    this.#folders.set(folder, files);
    return `http://127.0.0.1:${this.#server.address().port}${folder}`;
  }

  async #answer(request, response) {
    if (!this.isReachable) return request.socket.destroy();
    if (request.method === 'POST') {
      this.posts.push(await text(request));
      return response.end();
    }
    const path = request.url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    this.requests.push(path);
    await this.beforeAnswer(path);
    const content = [...this.#folders]
      .map(([folder, files]) => path.startsWith(folder) && files.get(path.slice(folder.length)))
      .find(Boolean);
    if (!content) return response.writeHead(404).end('Not found');
    const type = types[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { ...this.headers, 'content-type': type }).end(content);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it.
  server: async ({}, use) => {
    const server = new StaticServer();
    await server.start();
    await use(server);
    server.stop();
  },
});
