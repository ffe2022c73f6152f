package dev.irefine.connectors.rdf;

import com.google.gson.JsonParseException;
import dev.irefine.connectors.common.BatchSink;
import dev.irefine.connectors.http.Deadline;
import dev.irefine.connectors.http.PartialReplies;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.connectors.http.WebResponse;
import dev.irefine.formats.stream.RowSink;
import dev.irefine.formats.stream.RowStream;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.time.Duration;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.query.ARQ;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.riot.rowset.RowSetReader;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.exec.QueryExecResult;
import org.apache.jena.sys.JenaSystem;

/**
 * A query by the SPARQL 1.1 Protocol. It is sent without being parsed, since stores have their own
 * dialects.
 */
public record StoreQuery(StoreEndpoint store, String query) implements RowStream {
  /** Long, since a query may be slow, but finite, so that a scheduled run always ends. */
  private static final Deadline TIMEOUT = Deadline.idle(Duration.ofHours(1));

  @Override
  public void read(RowSink sink) {
    JenaSystem.init();
    WebRequest request =
        WebRequest.form(store.uri(), "query", query)
            .with("Content-Type", "application/x-www-form-urlencoded")
            .with("Accept", "application/sparql-results+json");
    try (WebResponse response = store.send(request, TIMEOUT)) {
      PartialReplies.requireWhole(response);
      QueryExecResult result =
          RowSetReader.createReader(ResultSetLang.RS_JSON)
              .readAny(response.body(), ARQ.getContext());
      if (result.isBoolean()) {
        QueryResults.ofAsk(result.booleanResult(), sink);
      } else {
        QueryResults.ofSelect(result.rowSet(), sink);
      }
    } catch (BatchSink.Failure failure) {
      throw new Refusal("query", String.valueOf(failure.getMessage()));
    } catch (RequestFailure partial) {
      throw new Refusal("query", partial.getMessage() + ".");
    } catch (IOException
        | AtlasException
        | JenaException
        | JsonParseException
        | IllegalStateException e) {
      Interruption.check();
      throw new Refusal(
          "query",
          "the reply is not a whole SPARQL result. Ask a query service, with SELECT or ASK, and add a LIMIT if it gives up on long answers.");
    }
  }
}
