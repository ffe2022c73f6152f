package dev.irefine.kernel.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Signs a message's JSON frames with hex HMAC-SHA256. An empty key turns signing off. */
final class Signer {
  private static final String ALGORITHM = "HmacSHA256";

  private final byte[] key;

  Signer(String key) {
    this.key = key.getBytes(UTF_8);
  }

  byte[] sign(List<byte[]> frames) {
    if (key.length == 0) {
      return new byte[0];
    }
    try {
      Mac mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(key, ALGORITHM));
      frames.forEach(mac::update);
      return HexFormat.of().formatHex(mac.doFinal()).getBytes(UTF_8);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every Java platform has " + ALGORITHM, e);
    }
  }

  /** Takes the same time wherever a forged signature differs. */
  boolean verifies(byte[] signature, List<byte[]> frames) {
    return key.length == 0 || MessageDigest.isEqual(sign(frames), signature);
  }
}
