// Random clicks, cell edits, reloads and restarts. Each export must equal that of a batch run, or
// be refused. After a refusal, Update is clicked, and the export that then succeeds is compared.
// MODEL_SEEDS=1..200 chooses the seeds.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { LOADS, RandomUser } from "./random-user.js";

const [FIRST, LAST] = (process.env.MODEL_SEEDS ?? "1..4").split("..").map(Number);
const ROUNDS = 2;
const ACTIONS_PER_ROUND = 4;
const SEEDS_PER_BATCH = 25;
const BATCH_RUNNER = fileURLToPath(new URL("execute_notebooks.py", import.meta.url));

export function model(jupyter) {
  test(`exports equal those of nbconvert, for seeds ${FIRST} to ${LAST}`, async () => {
    jupyter.write(
      "t.csv",
      "id,city,n\nr1,Lyon,4\nr2,oslo,2\nr3,oslo,3\nr4,Graz,1\nr5,,2\nr6,Lyon,6\n",
    );
    jupyter.write("towns.csv", "id,size\nr1,big\nr2,small\n");
    const notebook = await jupyter.create("model.ipynb", LOADS);
    await notebook.runAll();
    const user = new RandomUser(jupyter, notebook, "model.ipynb");
    const waiting = [];
    let [compared, refused] = [0, 0];
    for (let seed = FIRST; seed <= LAST; seed++) {
      const started = Date.now();
      const exports = await play(user, seed).catch((error) => {
        throw new Error(`Seed ${seed} failed after:\n${user.log.join("\n")}\n${error.stack}`);
      });
      waiting.push(...exports);
      refused += exports.filter(({ wasRefused }) => wasRefused).length;
      console.log(`seed ${seed}: ${((Date.now() - started) / 1000).toFixed(1)} s`);
      if (seed === LAST || (seed - FIRST + 1) % SEEDS_PER_BATCH === 0)
        compared += await compare(jupyter, waiting.splice(0));
    }
    console.log(`${compared} exports compared, ${refused} of them after a refusal and Update.`);
    console.log(`Actions that changed the notebook or the kernel: ${JSON.stringify(user.counts)}`);
    assert.equal(compared, ROUNDS * (LAST - FIRST + 1));
    await user.notebook.shutDown();
    await user.notebook.close();
  });
}

async function play(user, seed) {
  await user.begin(seed);
  const exports = [];
  for (let round = 1; round <= ROUNDS; round++) {
    for (let i = 0; i < ACTIONS_PER_ROUND; i++) await user.act();
    const wasOutOfDate = await user.cells.isOutOfDate();
    let { file, error } = await user.cells.export();
    user.log.push(`export: ${error ?? "written"}`);
    assert.equal(Boolean(error), wasOutOfDate, "The banner and the export must agree.");
    if (error) {
      await user.mend();
      ({ file, error } = await user.cells.export());
      assert.equal(error, undefined);
    }
    exports.push({
      name: `seed-${seed}-${round}`,
      file,
      wasRefused: wasOutOfDate,
      sources: await user.notebook.sources(),
      log: [...user.log],
    });
  }
  return exports;
}

async function compare(jupyter, exports) {
  for (const { name, sources } of exports)
    jupyter.writeNotebook(`${name}.ipynb`, [...sources, `%export ${name}.csv`]);
  const names = exports.map(({ name }) => `${name}.ipynb`);
  const { stdout } = await promisify(execFile)("python", [BATCH_RUNNER, ...names], {
    cwd: jupyter.folder,
  });
  for (const { name, file, sources, log } of exports) {
    const story = [name, ...log, JSON.stringify(sources), stdout].join("\n");
    assert.ok(!stdout.includes(`${name}.ipynb`), story);
    assert.equal(jupyter.take(`${name}.csv`), file, story);
  }
  return exports.length;
}
