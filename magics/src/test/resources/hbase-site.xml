<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- So that a test need not wait a minute for the client to give up on a stopped server. -->
  <property>
    <name>hbase.client.retries.number</name>
    <value>3</value>
  </property>
  <property>
    <name>hbase.client.operation.timeout</name>
    <value>12000</value>
  </property>
</configuration>
