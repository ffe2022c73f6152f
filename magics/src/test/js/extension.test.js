// One server and one browser serve all the files of tests, since each takes seconds to start.
import assert from "node:assert/strict";
import { after, afterEach, before, describe } from "node:test";
import { cleaning } from "./cleaning.js";
import { Jupyter } from "./jupyter.js";
import { keeping } from "./keeping.js";
import { text } from "./text.js";

const jupyter = new Jupyter();
const slow = { skip: !process.env.SLOW_TESTS && "runs in install/test --all" };

before(() => jupyter.start());
afterEach(() => assert.deepEqual(jupyter.faults.splice(0), []));
after(() => jupyter.stop());

describe("cleaning a table by clicks", () => cleaning(jupyter));
describe("keeping the notebook and the kernel together", slow, () => keeping(jupyter));
describe("text that looks like markup or code", slow, () => text(jupyter));
