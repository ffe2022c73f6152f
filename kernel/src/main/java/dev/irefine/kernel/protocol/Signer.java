package dev.irefine.kernel.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Signs a message's JSON frames with hex HMAC-SHA256. An empty key turns signing off. */
final class Signer {
  private static final String ALGORITHM = "HmacSHA256";

  /** How many signatures to remember against replays: the same number as jupyter_client. */
  private static final int REMEMBERED = 1 << 16;

  private final byte[] key;
  private final Set<ByteBuffer> used = new LinkedHashSet<>();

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

  /** Compares in constant time, so that timing reveals nothing about the right signature. */
  boolean verifies(byte[] signature, List<byte[]> frames) {
    return key.length == 0 || MessageDigest.isEqual(sign(frames), signature);
  }

  /** Records a verified signature, and returns false for a repeat. This prevents replay attacks. */
  synchronized boolean isFirstUse(byte[] signature) {
    if (used.size() > REMEMBERED) {
      used.remove(used.iterator().next());
    }
    return key.length == 0 || used.add(ByteBuffer.wrap(signature));
  }
}
