<#-- THIRD-PARTY.txt of the release archive. -->
IRefine comes with these libraries, unchanged, in lib/irefine/lib. Each is under its own licence.

<#list dependencyMap as entry>
  <#assign library = entry.getKey()>
${library.groupId}:${library.artifactId}:${library.version}
  <#list library.licenses as licence>
    ${licence.name!"Licence"}<#if licence.url??>: ${licence.url}</#if>
  <#else>
    ${entry.getValue()?join(", ")}
  </#list>

</#list>
