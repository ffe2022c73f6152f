package dev.irefine.magics.view;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.spark.SparkStatus;
import dev.irefine.engine.state.Column;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The view of {@code %spark}: each executor's storage, and how much of each column is cached.
 *
 * @param webUi the address of Spark's web pages, if they are being served
 */
public record SparkView(SparkStatus status, List<Column> columns, Optional<String> webUi) {
  private static final List<String> UNITS = List.of("kB", "MB", "GB", "TB");

  public Message message() {
    String headline =
        "Spark "
            + status.version()
            + " on "
            + status.master()
            + ": "
            + Words.count(status.cores(), "core");
    String kernel =
        "The kernel's heap may grow to "
            + bytes(status.heap())
            + ". Its scratch files are in "
            + status.scratch()
            + ".";
    return new Message(
        headline,
        webUi.isPresent()
            ? List.of(kernel)
            : List.of(kernel, "%spark --ui starts Spark's web pages."),
        status.executors().isEmpty()
            ? List.of("The cluster has given this kernel no executor yet.")
            : List.of());
  }

  public Display under(Message message) {
    var html = new ArrayList<Html>();
    var text = new ArrayList<String>();
    webUi.ifPresent(
        address -> {
          html.add(
              Html.tag("div")
                  .around(
                      Html.text("Web pages: "),
                      Html.tag("a").with("href", address).around(address)));
          text.add("Web pages: " + address);
        });
    for (Listing listing : List.of(executors(), cached())) {
      if (!listing.rows().isEmpty()) {
        html.add(listing.html());
        text.add("\n" + listing.text());
      }
    }
    return message.above("spark", json(), Html.join(html), String.join("\n", text));
  }

  private Listing executors() {
    return new Listing(
        List.of("executor", "host", "in memory", "on disk"),
        status.executors().stream()
            .map(
                executor ->
                    List.of(
                        executor.id(),
                        executor.host(),
                        bytes(executor.total().memory()) + " of " + bytes(executor.maxMemory()),
                        bytes(executor.total().disk())))
            .toList());
  }

  private Listing cached() {
    var rows = new ArrayList<List<String>>();
    for (Column column : columns) {
      SparkStatus.Usage usage = status.usage(column.cells());
      // Two executors may each have computed the same block.
      int blocks = Math.min(usage.blocks(), column.cells().blocks());
      rows.add(
          List.of(
              column.name(),
              Words.number(blocks) + " of " + Words.number(column.cells().blocks()),
              bytes(usage.memory()),
              bytes(usage.disk())));
    }
    return new Listing(List.of("column", "blocks computed", "in memory", "on disk"), rows);
  }

  private ObjectNode json() {
    ObjectNode json =
        JsonFields.object()
            .put("master", status.master())
            .put("version", status.version())
            .put("cores", status.cores())
            .put("heap", status.heap())
            .put("scratch", status.scratch())
            .put("ui", webUi.orElse(null));
    ArrayNode executors = json.putArray("executors");
    for (SparkStatus.Executor executor : status.executors()) {
      put(
              executors.addObject().put("id", executor.id()).put("host", executor.host()),
              executor.total())
          .put("room", executor.maxMemory());
    }
    ArrayNode cached = json.putArray("columns");
    for (Column column : columns) {
      ObjectNode entry =
          cached.addObject().put("name", column.name()).put("blocks", column.cells().blocks());
      ObjectNode byExecutor = put(entry, status.usage(column.cells())).putObject("byExecutor");
      status
          .executors()
          .forEach(
              executor -> byExecutor.put(executor.id(), executor.usage(column.cells()).blocks()));
    }
    return json;
  }

  private static ObjectNode put(ObjectNode json, SparkStatus.Usage usage) {
    return json.put("cached", usage.blocks())
        .put("memory", usage.memory())
        .put("disk", usage.disk());
  }

  private static String bytes(long bytes) {
    int unit = Math.min(UNITS.size(), (Long.toString(bytes).length() - 1) / 3);
    return unit == 0
        ? bytes + " B"
        : String.format(Locale.ROOT, "%.1f %s", bytes / Math.pow(1000, unit), UNITS.get(unit - 1));
  }
}
