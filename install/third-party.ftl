<#-- THIRD-PARTY.txt of the release archive. -->
IRefine comes with these libraries, unchanged, in lib/irefine/lib. Each is under its own licence.
Where a library offers a choice, IRefine takes the Apache or else the Eclipse licence.
The source of each is on Maven Central, under the name that it has here.

The folder licenses holds the texts:
- A folder named after a jar has the licences and notices from inside that jar.
- Apache-2.0.txt, EPL-2.0.txt and MPL-2.0.txt serve every library under one of those licences.
- Each other file starts with the names of the libraries that it is for.

<#list dependencyMap as entry>
  <#assign library = entry.getKey()>
${library.groupId}:${library.artifactId}:${library.version}
  <#list library.licenses as licence>
    ${licence.name!"Licence"}<#if licence.url??>: ${licence.url}</#if>
  <#else>
    ${entry.getValue()?join(", ")}
  </#list>

</#list>
