<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.irefine</groupId>
    <artifactId>irefine</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>irefine-magics</artifactId>
  <description>Cell syntax, the magics and their views.</description>

  <dependencies>
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-workflow</artifactId>
    </dependency>
  </dependencies>
</project>
