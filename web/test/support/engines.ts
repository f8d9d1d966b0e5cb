// Starts the system's own Firefox and WebKit under WebDriver, each with a home folder that is thrown away.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, type WebDriver } from "selenium-webdriver";

/** Only a hang takes this long, even on a busy machine. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180_000);
const POLL_MS = 100;

interface Surroundings {
  /** The port for the driver to listen on. */
  port: number;
  downloads: string;
  /** The host and port of a proxy that refuses everything. */
  proxy: string;
}

export interface BrowserEngine {
  name: string;
  setUp(surroundings: Surroundings): { command: [string, ...string[]]; capabilities: object };
}

export interface Session {
  driver: WebDriver;
  downloads: string;
  close(): Promise<void>;
}

/** The program that a setting names, or else the first of these names that is on the PATH. */
function program(setting: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? paths.find(existsSync);
  if (!found) throw new Error(`there is no ${names[0]} on the PATH; name one in $${setting}`);
  return found;
}

/** geckodriver turns off updates and telemetry by itself. These stop the rest of Firefox's own traffic. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
};

export const FIREFOX: BrowserEngine = {
  name: "Firefox",
  setUp: ({ port, downloads, proxy }) => ({
    command: [program("GECKODRIVER", "geckodriver"), `--port=${port}`, "--websocket-port=0"],
    capabilities: {
      browserName: "firefox",
      proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy },
      "moz:firefoxOptions": {
        binary: program("FIREFOX", "firefox-esr", "firefox"),
        args: ["-headless"],
        prefs: { ...QUIET_FIREFOX, "browser.download.folderList": 2, "browser.download.dir": downloads },
      },
    },
  }),
};

export const WEBKIT: BrowserEngine = {
  name: "WebKit",
  setUp: ({ port, proxy }) => ({
    // The driver knows where its MiniBrowser is. That has no headless mode, so it gets a display of its own.
    command: [
      "xvfb-run",
      "--auto-servernum",
      program("WEBKIT_DRIVER", "WebKitWebDriver"),
      `--port=${port}`,
    ],
    capabilities: {
      browserName: "MiniBrowser",
      proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] },
    },
  }),
};

/** Asks until there is an answer. A failure counts as no answer yet, and is the cause if none comes. */
export async function eventually<T>(what: string, ask: () => Promise<T | false | undefined>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    const answer = await ask().catch((fault: unknown) => void (cause = fault));
    if (answer) return answer;
    await sleep(POLL_MS);
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

/** A local server that answers nothing. */
async function deadEnd(): Promise<{ port: number; close(): void }> {
  const server = createServer((request) => request.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: (server.address() as AddressInfo).port, close: () => server.close().closeAllConnections() };
}

async function freePort(): Promise<number> {
  const server = await deadEnd();
  server.close();
  return server.port;
}

/**
 * Without a session bus, GTK starts no desktop services. They would outlive the browser, and the document portal would
 * mount a file system inside its home, which then cannot be removed.
 */
const NO_DESKTOP = { DBUS_SESSION_BUS_ADDRESS: "disabled:", NO_AT_BRIDGE: "1", GSETTINGS_BACKEND: "memory" };

/** A browser that is still closing may hold on to its files. That is no fault of the app, so it fails no test. */
function discard(home: string): void {
  try {
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  } catch (fault) {
    console.warn(`${home} is left behind:`, fault);
  }
}

/** Makes a home whose downloads go to this folder, and gives the environment of a program that lives there. */
function furnish(home: string, downloads: string): NodeJS.ProcessEnv {
  mkdirSync(downloads);
  writeFileSync(join(home, "user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const folders = ["HOME", "TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"];
  return { ...process.env, ...NO_DESKTOP, ...Object.fromEntries(folders.map((name) => [name, home])) };
}

// A driver is out of reach of the terminal's Ctrl+C, so an interrupted run must exit in a way that cleans up.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

export async function start(engine: BrowserEngine): Promise<Session> {
  const home = mkdtempSync(join(tmpdir(), "tutor-browser-"));
  const downloads = join(home, "downloads");
  const env = furnish(home, downloads);
  const proxy = await deadEnd();
  const port = await freePort();
  let group: number | undefined;
  const cleanUp = () => {
    process.off("exit", cleanUp);
    if (group) process.kill(-group);
    proxy.close();
    discard(home);
  };
  process.once("exit", cleanUp);
  try {
    const { command, capabilities } = engine.setUp({ port, downloads, proxy: `127.0.0.1:${proxy.port}` });
    // In a group of its own, so that the browser and its display end with it.
    const child = spawn(command[0], command.slice(1), { env, detached: true, stdio: ["ignore", "ignore", "pipe"] });
    let log = "";
    child.stderr.on("data", (text) => (log += text));
    await once(child, "spawn");
    group = child.pid;
    const address = `http://127.0.0.1:${port}`;
    await eventually(engine.name, async () => child.exitCode !== null || (await fetch(`${address}/status`)).ok);
    if (child.exitCode !== null) {
      group = undefined;
      throw new Error(`the driver of ${engine.name} would not start:\n${log}`);
    }
    const builder = new Builder().disableEnvironmentOverrides().usingServer(address);
    const driver = await builder.withCapabilities(capabilities).build();
    await driver.manage().setTimeouts({ script: PATIENCE_MS, pageLoad: PATIENCE_MS });
    return { driver, downloads, close: () => driver.quit().finally(cleanUp) };
  } catch (fault) {
    cleanUp();
    throw fault;
  }
}
