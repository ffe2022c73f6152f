package dev.irefine.formats;

import static dev.irefine.engine.state.TestGrids.row;
import static dev.irefine.engine.state.TestGrids.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.apache.parquet.schema.Types;
import org.apache.parquet.variant.Variant;
import org.apache.parquet.variant.VariantJsonParser;
import org.junit.jupiter.api.Test;

/** What pyarrow cannot write, and its own tests therefore leave out. */
class ParquetTest extends Loads {
  @Test
  void aVariantGivesItsScalarOrItsJson() throws IOException {
    MessageType parts =
        MessageTypeParser.parseMessageType(
            "message v { required binary metadata; optional binary value; optional int64 typed_value; }");
    var schema =
        new MessageType(
            "t",
            Types.optionalGroup()
                .as(LogicalTypeAnnotation.variantType((byte) 1))
                .addFields(parts.getType(0), parts.getType(1), parts.getType(2))
                .named("v"));
    var records = new ArrayList<Group>();
    for (String json : List.of("{\"a\":[1.5,null],\"b\":true}", "\"x\"", "null", "42")) {
      Variant variant = VariantJsonParser.parseJson(json);
      Group record = new SimpleGroup(schema);
      Group value = record.addGroup("v");
      value.add("metadata", Binary.fromConstantByteBuffer(variant.getMetadataBuffer()));
      if (json.equals("42")) {
        value.add("typed_value", 42L);
      } else {
        value.add("value", Binary.fromConstantByteBuffer(variant.getValueBuffer()));
      }
      records.add(record);
    }
    assertThat(rows(load(write(schema, CompressionCodecName.SNAPPY, records)).grid()))
        .containsExactly(
            row("{\"a\":[1.5,null],\"b\":true}"), row("x"), row((Object) null), row(42L));
  }

  @Test
  void hadoopsLz4LoadsAlsoWhereAPageTakesSeveralBlocks() throws IOException {
    MessageType schema = MessageTypeParser.parseMessageType("message t { required binary s; }");
    String text = "ash elm oak ".repeat(60_000);
    List<Group> records = List.of(new SimpleGroup(schema).append("s", text));
    assertThat(rows(load(write(schema, CompressionCodecName.LZ4, records)).grid()))
        .containsExactly(row(text));
  }

  private Path write(MessageType schema, CompressionCodecName codec, List<Group> records)
      throws IOException {
    Path file = folder.resolve("t.parquet");
    try (var writer =
        ExampleParquetWriter.builder(new LocalOutputFile(file))
            .withType(schema)
            .withCompressionCodec(codec)
            .build()) {
      for (Group record : records) {
        writer.write(record);
      }
    }
    return file;
  }
}
