package dev.irefine.grid.platform.rdf;

import com.google.gson.JsonParseException;
import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.stream.RowSink;
import dev.irefine.grid.format.stream.RowStream;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.PartialReplies;
import dev.irefine.grid.http.Patience;
import dev.irefine.grid.http.Request;
import dev.irefine.grid.http.Response;
import dev.irefine.grid.platform.Sink;
import java.io.IOException;
import java.time.Duration;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.query.ARQ;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.riot.rowset.RowSetReader;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.exec.QueryExecResult;
import org.apache.jena.sys.JenaSystem;

/** A query by the SPARQL 1.1 Protocol. It goes as typed, since stores have dialects. */
public record StoreQuery(Endpoint store, String query) implements RowStream {
  /** A store may think for long, but a scheduled run must end. */
  private static final Patience PATIENCE = Patience.ofSilence(Duration.ofHours(1));

  @Override
  public void read(RowSink sink) {
    JenaSystem.init();
    Request request =
        Request.form(store.uri(), "query", query)
            .with("Content-Type", "application/x-www-form-urlencoded")
            .with("Accept", "application/sparql-results+json");
    try (Response response = store.send(request, PATIENCE)) {
      PartialReplies.requireWhole(response);
      QueryExecResult result =
          RowSetReader.createReader(ResultSetLang.RS_JSON)
              .readAny(response.body(), ARQ.getContext());
      if (result.isBoolean()) {
        Answers.ofAsk(result.booleanResult(), sink);
      } else {
        Answers.ofSelect(result.rowSet(), sink);
      }
    } catch (Sink.Failure failure) {
      throw new Refusal("query", String.valueOf(failure.getMessage()));
    } catch (Failure partial) {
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
