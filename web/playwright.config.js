import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./test/browser.js";

export default defineConfig({
  testDir: "test",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // No test depends on the machine's speed, so these only end one that hangs.
  timeout: 300_000,
  expect: { timeout: 90_000 },
  use: { launchOptions: { executablePath: chromiumPath() }, actionTimeout: 90_000 },
  // It serves the folder above the page, so every test has the page in a subfolder.
  webServer: {
    command: "go run ../cmd/web/internal/serve -port 0 ../dist",
    wait: { stdout: /Open (?<page_host>\S+)/ },
    timeout: 300_000,
  },
});
