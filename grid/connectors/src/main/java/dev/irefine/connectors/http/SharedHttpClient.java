package dev.irefine.connectors.http;

import org.apache.hc.client5.http.classic.HttpClient;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.SystemDefaultRoutePlanner;
import org.apache.hc.client5.http.io.HttpClientConnectionManager;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.client5.http.ssl.HostnameVerificationPolicy;
import org.apache.hc.client5.http.ssl.HttpsSupport;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.ssl.SSLContexts;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;

/**
 * The one HTTP client. It does not retry, follow redirects or keep cookies, because only its
 * callers know which requests are safe to repeat and which headers may follow a redirect.
 */
final class SharedHttpClient {
  private static final int MAX_HEADERS = 500;
  private static final int MAX_HEADER_BYTES = 1 << 17;

  static final HttpClient INSTANCE =
      HttpClients.custom()
          .setConnectionManager(connections())
          .evictIdleConnections(TimeValue.ofSeconds(30))
          .setRoutePlanner(new SystemDefaultRoutePlanner(null))
          // Some proxies refuse the offer to upgrade a plain request to TLS.
          .setDefaultRequestConfig(
              RequestConfig.custom()
                  .setProtocolUpgradeEnabled(false)
                  .setAuthenticationEnabled(false)
                  .build())
          .disableAutomaticRetries()
          .disableRedirectHandling()
          .disableCookieManagement()
          .disableContentCompression()
          .build();

  private SharedHttpClient() {}

  private static HttpClientConnectionManager connections() {
    Http1Config limits =
        Http1Config.custom()
            .setMaxHeaderCount(MAX_HEADERS)
            .setMaxLineLength(MAX_HEADER_BYTES)
            .build();
    return PoolingHttpClientConnectionManagerBuilder.create()
        // Each step limits its own number of concurrent requests.
        .setMaxConnTotal(Integer.MAX_VALUE)
        .setMaxConnPerRoute(Integer.MAX_VALUE)
        .setConnectionFactory(
            ManagedHttpClientConnectionFactory.builder().http1Config(limits).build())
        // The library checks the certificate's name, since Java's own check refuses an underscore.
        .setTlsSocketStrategy(
            new DefaultClientTlsStrategy(
                SSLContexts.createSystemDefault(),
                HostnameVerificationPolicy.CLIENT,
                HttpsSupport.getDefaultHostnameVerifier()))
        .setDefaultConnectionConfig(
            ConnectionConfig.custom()
                .setConnectTimeout(Timeout.ofSeconds(20))
                .setSocketTimeout(Timeout.DISABLED)
                // Check each reused connection: a POST on a closed one would count as possibly
                // received.
                .setValidateAfterInactivity(TimeValue.ZERO_MILLISECONDS)
                .build())
        .build();
  }
}
