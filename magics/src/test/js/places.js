// A reconciliation service on loopback, with every part of version 0.2 of the API that is used.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const CITY = { id: "city", name: "City" };
const PLACES = [
  { id: "P/1", name: "Paris", description: "capital of France", country: "FR", people: 2100000 },
  { id: "P/2", name: "Paris", description: "town in Texas", country: "US", people: 24000 },
  { id: "P/3", name: "Mumbai", description: "city in India", country: "IN", people: 12400000 },
  { id: "P/4", name: "Oslo", description: "capital of Norway", country: "NO", people: 700000 },
];
const PROPERTIES = [
  { id: "people", name: "Population" },
  { id: "country", name: "Country code" },
];

export async function servePlaces() {
  const extensions = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, address);
    const form = new URLSearchParams(await text(request));
    const starting = (items) =>
      items.filter(({ name }) =>
        name.toLowerCase().startsWith(searchParams.get("prefix").toLowerCase()),
      );
    if (pathname === "/preview") {
      const { description } = PLACES.find(({ id }) => id === searchParams.get("id"));
      response.setHeader("Content-Type", "text/html");
      response.end(
        `<p>Picture of the ${description}</p><script>document.body.textContent = ""</script>`,
      );
      return;
    }
    if (form.has("extend")) extensions.push(JSON.parse(form.get("extend")));
    const replies = {
      "/api": () =>
        form.has("queries")
          ? reconcile(JSON.parse(form.get("queries")))
          : form.has("extend")
            ? extend(extensions.at(-1))
            : manifest(address),
      "/suggest/entity": () => ({ result: starting(PLACES) }),
      "/suggest/type": () => ({ result: starting([CITY, { id: "capital", name: "Capital" }]) }),
      "/suggest/property": () => ({ result: starting(PROPERTIES) }),
      "/propose": () => ({ type: searchParams.get("type"), properties: PROPERTIES.slice(0, 1) }),
    };
    response.setHeader("Content-Type", "application/json");
    response.end(JSON.stringify(replies[pathname]?.() ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}`;
  return { url: `${address}/api`, extensions, close: () => server.close().closeAllConnections() };
}

function manifest(address) {
  const at = (path) => ({ service_url: address, service_path: path });
  const rank = {
    name: "rank",
    label: "Ranks",
    type: "select",
    default: "best",
    choices: [
      { name: "The best", value: "best" },
      { name: "Any", value: "any" },
    ],
  };
  return {
    versions: ["0.2"],
    name: "Places",
    identifierSpace: `${address}/entity/`,
    schemaSpace: `${address}/property/`,
    view: { url: `${address}/page/{{id}}` },
    preview: { url: `${address}/preview?id={{id}}`, width: 400, height: 100 },
    suggest: {
      entity: at("/suggest/entity"),
      type: at("/suggest/type"),
      property: at("/suggest/property"),
    },
    extend: {
      propose_properties: at("/propose"),
      property_settings: [{ name: "limit", label: "Limit", type: "number", default: 0 }, rank],
    },
  };
}

function reconcile(queries) {
  const answer = ({ query, properties = [] }) => {
    const namesakes = PLACES.filter(({ name }) => name === query);
    const fitting = namesakes.filter((place) => properties.every(({ pid, v }) => place[pid] === v));
    const result = namesakes.map((place) => {
      const fits = fitting.includes(place);
      return {
        ...place,
        type: [CITY],
        score: fits ? 100 : 60,
        match: fits && fitting.length === 1,
      };
    });
    return { result };
  };
  return Object.fromEntries(Object.entries(queries).map(([key, query]) => [key, answer(query)]));
}

function extend({ ids, properties }) {
  const values = (entity) => {
    const place = PLACES.find(({ id }) => id === entity);
    return Object.fromEntries(properties.map(({ id }) => [id, [{ str: String(place[id]) }]]));
  };
  return {
    meta: properties.map(({ id }) => PROPERTIES.find((property) => property.id === id)),
    rows: Object.fromEntries(ids.map((id) => [id, values(id)])),
  };
}
