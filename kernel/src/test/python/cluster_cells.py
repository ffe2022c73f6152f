"""The table and the cells of test_cluster.py. Each `{folder}` is filled in by the test."""

TABLE = "id,city,tags\n" + "".join(
    f"{row}, city {row * 7919 % 101} ,<b>t{row % 7}</b>|t{row % 3}\n" for row in range(4000)
)

BEFORE_THE_LOSS = """%load {folder}/table.csv
%transform city = value.trim().toTitlecase()
%transform tags = value.parseHtml().htmlText()
%sort city --type text
%add-column twins --from city = value.cross('', 'city').length()
%split-cells tags --separator |
%sort twins --mode records"""

KILL_THE_EXECUTOR_ONCE = """%%transform id
jython:import os, java.lang.Runtime
if rowIndex == 7000 and os.path.exists('{folder}/fuse'):
    os.remove('{folder}/fuse')
    java.lang.Runtime.getRuntime().halt(137)
return value"""

AFTER_THE_LOSS = """%fill-down city
%save {folder}/saved
%open {folder}/saved --no-history
%export {folder}/clean.csv"""

EXPORT = "%export {folder}/clean.csv"

JOIN_AND_RECORDS = """%load {folder}/table.csv --as other
%load {folder}/table.csv
%transform city = value.trim()
%sort city --type text
%add-column twins --from id = value.cross('other', 'id')[0].cells.city.value
%join other --on id --how left
%split-cells tags --separator |
%add-column parts --from tags = row.record.cells.tags.value.length()"""

ACROSS_ROWS = """%load {folder}/table.csv --as other
%load {folder}/table.csv
%keep-rows --where 'cells.id.value.toNumber() < 1200'
%lookup other --on city --fuzzy --take tags --as found
%find-duplicates city tags --as same
%merge-duplicates same --join id
%reject-unless id --in other id
%diff 0..5 --as changes
%group column step --count --median row --sum row --as summary"""

LOG_EACH_BLOCK = """%%transform city
jython:import java.lang.ProcessHandle
if rowIndex % 500 == 0:
    with open('{folder}/computed', 'a') as log:
        log.write('%d %d\\n' % (java.lang.ProcessHandle.current().pid(), rowIndex))
return value.strip()"""
