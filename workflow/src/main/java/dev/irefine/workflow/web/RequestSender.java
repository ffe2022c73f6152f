package dev.irefine.workflow.web;

import dev.irefine.connectors.http.Deadline;
import dev.irefine.connectors.http.Redirects;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.Urls;
import dev.irefine.connectors.http.UserAgent;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.connectors.http.WebResponse;
import java.net.URI;

/** Sends one request with its credentials, follows redirects, and gives the text of the reply. */
record RequestSender(
    Service service, RequestOptions requestOptions, Credentials credentials, UserAgent userAgent)
    implements Redirects.Signer {

  String call(WebRequest request) throws RequestFailure {
    var redirects =
        new Redirects(
            () -> Deadline.total(requestOptions.timeout()), this, requestOptions.follows302());
    try (WebResponse response = redirects.follow(request)) {
      RequestFailure failure = response.failure();
      // To a request that changes something, a 202 is the receipt, and no other answer will come.
      if (!response.isSuccess() || (failure.isNotReady() && service.isReadOnly())) {
        failure = failure.quoting(response.reason(this::redact));
        throw response.request().method().equals(request.method())
            ? failure
            : failure.afterArrival();
      }
      return redact(ResponseText.text(response));
    }
  }

  @Override
  public WebRequest sign(WebRequest request, boolean onSite) throws RequestFailure {
    String address = request.address().toString();
    if (!onSite && !redact(address).equals(address)) {
      throw new RequestFailure("the service's redirect would take a credential to another host");
    }
    WebRequest signed =
        (onSite ? request.to(withParameters(request.address())) : request)
            .with("Accept-Encoding", "gzip, deflate")
            .with(UserAgent.HEADER, userAgent.text());
    for (Header header : service.access().headers()) {
      if (onSite || !header.isCredential()) {
        signed = signed.with(header.name(), credentials.fill(header));
      }
    }
    // The option outranks a recipe's header, which names whoever made the recipe.
    return requestOptions.userAgent().isPresent()
        ? signed.with(UserAgent.HEADER, userAgent.text())
        : signed;
  }

  @Override
  public String redact(String words) {
    return credentials.redact(words);
  }

  /** A redirect may have brought the parameters along already. */
  private URI withParameters(URI address) {
    String text = address.toString();
    for (Header parameter : service.access().parameters()) {
      String pair = Urls.escape(parameter.name()) + "=" + Urls.escape(credentials.fill(parameter));
      if (!("&" + address.getRawQuery() + "&").contains("&" + pair + "&")) {
        text += (text.contains("?") ? "&" : "?") + pair;
      }
    }
    return URI.create(text);
  }
}
