package dev.irefine.workflow.web;

import static java.util.Objects.requireNonNull;

import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.UserAgent;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/**
 * The state that one notebook's web requests share: its secrets, its store of answers, and its
 * running jobs.
 */
public final class WebSession implements AutoCloseable {
  private final Map<String, String> environment;
  private final AnswerStore store;
  private final InFlightRequests inFlight = new InFlightRequests();
  private final Map<String, Instant> pauses = new ConcurrentHashMap<>();
  private final Map<List<String>, String> prefetched = new ConcurrentHashMap<>();
  private final Set<ServiceResults> running = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads = Executors.newCachedThreadPool(WebSession::daemon);

  private ProgressListener listener = ProgressListener.NONE;

  public WebSession(Path directory, Map<String, String> environment) {
    this.environment = environment;
    this.store = new AnswerStore(directory);
  }

  /** Sets the listener for the requests that the running cell waits for. */
  public void setListener(ProgressListener present) {
    listener = present;
  }

  /** The answer to one query, or a {@code CellError}. */
  public Object ask(Service service, String query, RequestOptions requestOptions) {
    return ask(service, query, requestOptions, new RequestCounts());
  }

  /**
   * As {@link #ask}, for a query that a step is about to send anyway. The step's report then counts
   * it as a request, and not as a reused answer.
   */
  public Object prefetch(Service service, String query, RequestOptions requestOptions) {
    var counts = new RequestCounts();
    Object answer = ask(service, query, requestOptions, counts);
    if (answer instanceof String text && counts.hasSent()) {
      prefetched.put(List.of(service.scope(), query), text);
    }
    return answer;
  }

  /** Sends one request at once, and neither reads nor adds to the stored answers. */
  public List<Object> askWithoutStoring(
      Service service, List<String> queries, RequestOptions requestOptions) throws RequestFailure {
    String reply = requestSender(service, requestOptions).call(service.request(queries));
    return service.answers(queries, reply);
  }

  /** Stops every background job except the given ones. Their answers so far are kept. */
  public void keepRunning(Set<ServiceResults> wanted) {
    running.stream()
        .filter(serviceResults -> !wanted.contains(serviceResults))
        .forEach(ServiceResults::stop);
    running.retainAll(wanted);
    if (running.isEmpty() && inFlight.isEmpty()) {
      // Between cells the user may move the store away, to start afresh.
      store.close();
      prefetched.clear();
    }
  }

  @Override
  public void close() {
    keepRunning(Set.of());
  }

  <T> Future<T> start(ServiceResults serviceResults, Supplier<T> job) {
    running.add(serviceResults);
    return threads.submit(job::get);
  }

  Optional<String> takePrefetched(String scope, String query) {
    return Optional.ofNullable(prefetched.remove(List.of(scope, query)));
  }

  ProgressListener listener() {
    return listener;
  }

  AnswerStore store() {
    return store;
  }

  InFlightRequests inFlight() {
    return inFlight;
  }

  Map<String, Instant> pauses() {
    return pauses;
  }

  Executor threads() {
    return threads;
  }

  RequestSender requestSender(Service service, RequestOptions requestOptions) {
    return new RequestSender(
        service,
        requestOptions,
        new Credentials(service.access(), environment),
        UserAgent.of(requestOptions.userAgent(), environment));
  }

  private Object ask(
      Service service, String query, RequestOptions requestOptions, RequestCounts counts) {
    var answer = new AtomicReference<>();
    new RequestRunner(this, service, requestOptions, counts, (asked, given) -> answer.set(given))
        .ask(List.of(query).iterator(), () -> {});
    return requireNonNull(answer.get());
  }

  private static Thread daemon(Runnable work) {
    var thread = new Thread(work, "web");
    thread.setDaemon(true);
    return thread;
  }
}
