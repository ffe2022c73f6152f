<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.irefine</groupId>
    <artifactId>irefine-grid</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>irefine-api</artifactId>
  <description>What Java cells are written against.</description>

  <dependencies>
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-formats</artifactId>
    </dependency>
  </dependencies>
</project>
