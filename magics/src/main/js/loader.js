// JupyterLab expects a Webpack container here. This imitates one, so that the rest can be plain ES
// modules with no build step. It depends on JupyterLab's internals, which the browser tests cover.
{
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const load = (/** @type {string} */ name) => import(new URL(name, here).href);
  /** @type {unknown} */
  let sharedModules;

  const containers = Reflect.get(window, "_JUPYTERLAB") ?? {};
  Reflect.set(window, "_JUPYTERLAB", containers);
  containers.irefine = {
    init(/** @type {unknown} */ scope) {
      sharedModules = scope;
    },
    async get() {
      (await load("scope.js")).provide(sharedModules);
      const { plugin } = await load("plugin.js");
      const { completionPlugin } = await load("notebook/completion.js");
      const { startPlugin } = await load("start/plugin.js");
      return () => ({ __esModule: true, default: [plugin, completionPlugin, startPlugin] });
    },
  };
}
