<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
<context>
    <name>ChartImage</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>en nog %Ln</numerusform>
            <numerusform>en nog %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>error: %1</source>
        <translation>fout: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>waarschuwing: %1</translation>
    </message>
    <message>
        <source>The same as a LOCATION.</source>
        <translation>Hetzelfde als een LOCATION.</translation>
    </message>
    <message>
        <source>Several locations, each with a name for its runs.</source>
        <translation>Meerdere locaties, elk met een naam voor de bijbehorende runs.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Toont deze hulp.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Toont de versie.</translation>
    </message>
    <message>
        <source>“%1” was not expected.</source>
        <translation>Onverwacht argument ‘%1’.</translation>
    </message>
    <message>
        <source>A LOCATION is empty.</source>
        <translation>Een LOCATION-argument is leeg.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. It takes one of: %3.</source>
        <translation>--%1 kan niet ‘%2’ zijn. Kies uit: %3.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Gebruik: %1</translation>
    </message>
    <message>
        <source>A LOCATION is a folder of logs, an event file, or a CSV or JSON log.</source>
        <translation>Een LOCATION is een map met logs, een eventbestand of een CSV- of JSON-log.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opties:</translation>
    </message>
    <message>
        <source>Give at least one LOCATION.</source>
        <translation>Geef minstens één LOCATION op.</translation>
    </message>
    <message>
        <source>The display cannot be opened.</source>
        <translation>Het beeldscherm kan niet worden geopend.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Clear the search</source>
        <translation>Zoekopdracht wissen</translation>
    </message>
</context>
<context>
    <name>CsvRows</name>
    <message>
        <source>The row that starts on line %1 is longer than the limit of %L2 MiB, perhaps because a quote is not closed. The file was not read beyond it.</source>
        <translation>De rij die op regel %1 begint, is langer dan de limiet van %L2 MiB, misschien doordat een aanhalingsteken niet is gesloten. Het bestand is niet verder gelezen.</translation>
    </message>
    <message>
        <source>No header with numbers under it was found in the first %L1 lines.</source>
        <translation>In de eerste %L1 regels is geen kopregel met getallen eronder gevonden.</translation>
    </message>
    <message>
        <source>Line %1 has more than %L2 columns. The file was not read beyond it.</source>
        <translation>Regel %1 heeft meer dan %L2 kolommen. Het bestand is niet verder gelezen.</translation>
    </message>
    <message>
        <source>Line %1 names the column “%2” twice. The second is shown as “%3”.</source>
        <translation>Regel %1 noemt de kolom ‘%2’ twee keer. De tweede wordt getoond als ‘%3’.</translation>
    </message>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3, and was skipped.</source>
        <translation>Regel %1 is overgeslagen: het aantal cellen is %L2, terwijl de kopregel er %L3 heeft.</translation>
    </message>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3. The header does not say what such rows hold, so they are shown as “%4” to “%5”.</source>
        <translation>Regel %1 heeft %L2 cellen, terwijl de kopregel er %L3 heeft. De kopregel zegt niet wat zulke rijen bevatten, dus worden ze getoond als ‘%4’ tot en met ‘%5’.</translation>
    </message>
    <message>
        <source>It has no header with rows of numbers under it. Columns must be separated by commas, semicolons or tabs.</source>
        <translation>Het bestand heeft geen kopregel met rijen getallen eronder. Kolommen moeten worden gescheiden door komma’s, puntkomma’s of tabs.</translation>
    </message>
    <message>
        <source>The quotation mark that opens on line %1 is never closed, so the lines from there on were not read.</source>
        <translation>Het aanhalingsteken op regel %1 wordt nergens gesloten, dus de regels vanaf daar zijn niet gelezen.</translation>
    </message>
    <message>
        <source>It is not a text file: line %1 holds binary data. If it is a spreadsheet or an archive, save or unpack it as CSV.</source>
        <translation>Dit is geen tekstbestand: regel %1 bevat binaire gegevens. Is het een spreadsheet of een archief, sla het dan op of pak het uit als CSV.</translation>
    </message>
</context>
<context>
    <name>Demo</name>
    <message>
        <source>The demo cannot write its logs into this folder.</source>
        <translation>De demo kan geen logs naar deze map schrijven.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>It cannot be written (%1).</source>
        <translation>Schrijven is niet mogelijk (%1).</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Dit bestand of deze map bestaat niet.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Toegang geweigerd.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>De schijf is vol.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Geannuleerd.</translation>
    </message>
</context>
<context>
    <name>EventLog</name>
    <message>
        <source>The record at offset %1 is not an event and was skipped.</source>
        <translation>Het record op offset %1 is geen event en is overgeslagen.</translation>
    </message>
    <message>
        <source>The record at offset %1 has a wrong checksum. Bytes skipped: %L2.</source>
        <translation>Het record op offset %1 heeft een onjuiste checksum. Overgeslagen bytes: %L2.</translation>
    </message>
    <message>
        <source>The record at offset %1 claims to be longer than the limit of %L2 MiB and was skipped.</source>
        <translation>Het record op offset %1 geeft een lengte boven de limiet van %L2 MiB op en is overgeslagen.</translation>
    </message>
    <message>
        <source>It is not an event file: there is no valid record from offset 0 on.</source>
        <translation>Dit is geen eventbestand: vanaf offset 0 is er geen geldig record.</translation>
    </message>
    <message>
        <source>There is no valid record at offset %1. Bytes skipped: %L2.</source>
        <translation>Op offset %1 staat geen geldig record. Overgeslagen bytes: %L2.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Prints every point, with the columns run, tag, step, wall_time and value.</source>
        <translation>Geeft alle punten weer, met de kolommen run, tag, step, wall_time en value.</translation>
    </message>
    <message>
        <source>Only runs in whose name this regular expression is found.</source>
        <translation>Alleen runs met een naam waarin deze reguliere expressie voorkomt.</translation>
    </message>
    <message>
        <source>Only tags in which this regular expression is found.</source>
        <translation>Alleen tags waarin deze reguliere expressie voorkomt.</translation>
    </message>
    <message>
        <source>The default is csv.</source>
        <translation>Standaard is csv.</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>Schrijft naar dit bestand.</translation>
    </message>
    <message>
        <source>“%2” is not a regular expression: %3 (character %1).</source>
        <translation>‘%2’ is geen reguliere expressie: %3 (teken %1).</translation>
    </message>
    <message>
        <source>No point matches --run and --tag.</source>
        <translation>Geen enkel punt voldoet aan --run en --tag.</translation>
    </message>
    <message>
        <source>These logs hold no scalars.</source>
        <translation>Deze logs bevatten geen scalars.</translation>
    </message>
    <message>
        <source>It is one of the logs being read, so it was not replaced. Choose another file.</source>
        <translation>Dit is een van de logs die worden gelezen en is daarom niet vervangen. Kies een ander bestand.</translation>
    </message>
</context>
<context>
    <name>JsonDocumentLog</name>
    <message>
        <source>It is larger than the limit of %L1 MiB for a JSON document and was not read.</source>
        <translation>Het bestand is groter dan de limiet van %L1 MiB voor een JSON-document en is niet gelezen.</translation>
    </message>
    <message>
        <source>It was not read beyond line %1: %2.</source>
        <translation>Het bestand is niet verder gelezen dan regel %1: %2.</translation>
    </message>
</context>
<context>
    <name>JsonLineRows</name>
    <message>
        <source>Line %1 was skipped: %2.</source>
        <translation>Regel %1 is overgeslagen: %2.</translation>
    </message>
</context>
<context>
    <name>LineLog</name>
    <message>
        <source>Line %1 is longer than the limit of %L2 MiB. The file was not read beyond it.</source>
        <translation>Regel %1 is langer dan de limiet van %L2 MiB. Het bestand is niet verder gelezen.</translation>
    </message>
    <message>
        <source>Line %1 holds NUL bytes, which are not text, and was skipped.</source>
        <translation>Regel %1 bevat NUL-bytes, die geen tekst zijn, en is overgeslagen.</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>No point could be read.</source>
        <translation>Er kon geen enkel punt worden gelezen.</translation>
    </message>
    <message>
        <source>It holds no logs: no event file (*tfevents*), and no table of metrics with rows.</source>
        <translation>Bevat geen logs: geen eventbestand (*tfevents*) en geen tabel met rijen metrics.</translation>
    </message>
</context>
<context>
    <name>MarkPainter</name>
    <message>
        <source>restart</source>
        <translation>herstart</translation>
    </message>
    <message>
        <source>step back</source>
        <translation>stap terug</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 u</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>RowCollector</name>
    <message>
        <source>it is nested more than %L1 levels deep</source>
        <translation>de JSON is meer dan %L1 niveaus diep genest</translation>
    </message>
    <message>
        <source>it has more than %L1 values in one row</source>
        <translation>er staan meer dan %L1 waarden in één rij</translation>
    </message>
    <message>
        <source>the JSON ends too early</source>
        <translation>de JSON eindigt te vroeg</translation>
    </message>
    <message>
        <source>the JSON is not valid at “%1”</source>
        <translation>de JSON is ongeldig bij ‘%1’</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Saves the window once it has loaded. Without a LOCATION it shows what was open last time.</source>
        <translation>Slaat na het laden een afbeelding van het venster op. Zonder LOCATION toont het wat de vorige keer open was.</translation>
    </message>
    <message>
        <source>Where to save the picture.</source>
        <translation>Waar de afbeelding wordt opgeslagen.</translation>
    </message>
    <message>
        <source>The page to show: metrics.</source>
        <translation>De te tonen pagina: metrics.</translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation>De kleuren.</translation>
    </message>
    <message>
        <source>The window&apos;s language.</source>
        <translation>De taal van het venster.</translation>
    </message>
    <message>
        <source>The window&apos;s size. The default is 1280x800.</source>
        <translation>De grootte van het venster. Standaard is 1280x800.</translation>
    </message>
    <message>
        <source>Train the demo&apos;s models for a moment, and show them.</source>
        <translation>Traint de demomodellen even en toont ze.</translation>
    </message>
    <message>
        <source>Name the picture with -o FILE.png.</source>
        <translation>Geef de afbeelding een naam met -o FILE.png.</translation>
    </message>
    <message>
        <source>--size takes a size from 800x480 to 7680x4320.</source>
        <translation>--size verwacht een grootte van 800x480 tot 7680x4320.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It cannot be read (%1), so changes are not saved.</source>
        <translation>Het bestand kan niet worden gelezen (%1), dus wijzigingen worden niet opgeslagen.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Het bestand is beschadigd.</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote it. It is left as it is, and changes are not saved.</source>
        <translation>Het bestand is door een nieuwere Signalbox geschreven. Het blijft zoals het is en wijzigingen worden niet opgeslagen.</translation>
    </message>
    <message>
        <source>It is damaged and cannot be moved, so changes are not saved.</source>
        <translation>Het bestand is beschadigd en kan niet worden verplaatst, dus wijzigingen worden niet opgeslagen.</translation>
    </message>
    <message>
        <source>It is damaged. It was kept as %1.</source>
        <translation>Het bestand is beschadigd. Het is bewaard als %1.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Loads every point, and lists the runs and their tags.</source>
        <translation>Laadt alle punten en toont een lijst van de runs en hun tags.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Geeft JSON weer.</translation>
    </message>
    <message>
        <source>points</source>
        <translation>punten</translation>
    </message>
    <message>
        <source>first step</source>
        <translation>eerste stap</translation>
    </message>
    <message>
        <source>last step</source>
        <translation>laatste stap</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>max</source>
        <translation>max</translation>
    </message>
    <message>
        <source>last</source>
        <translation>laatste</translation>
    </message>
    <message>
        <source>(no scalars)</source>
        <translation>(geen scalars)</translation>
    </message>
    <message>
        <source>Runs: %L1. Points: %L2.</source>
        <translation>Runs: %L1. Punten: %L2.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Line %1 has no step and was skipped.</source>
        <translation>Regel %1 heeft geen stap en is overgeslagen.</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because its step “%2” is not a whole number.</source>
        <translation>Regel %1 is overgeslagen, omdat de stap ‘%2’ geen geheel getal is.</translation>
    </message>
    <message>
        <source>The column “%2” is not used as the step, because “%3” on line %1 is not a whole number.</source>
        <translation>De kolom ‘%2’ wordt niet als stap gebruikt, omdat ‘%3’ op regel %1 geen geheel getal is.</translation>
    </message>
    <message>
        <source>Line %1, column “%3”: “%4” could be a decimal or thousands. Write numbers without thousands separators and with a decimal point. Cells left out: %L2.</source>
        <translation>Regel %1, kolom ‘%3’: ‘%4’ kan decimalen of duizendtallen aangeven. Schrijf getallen zonder scheidingsteken voor duizendtallen en met een decimale punt. Weggelaten cellen: %L2.</translation>
    </message>
    <message>
        <source>Line %1, column “%3”: “%4” is not a number. Cells left out: %L2.</source>
        <translation>Regel %1, kolom ‘%3’: ‘%4’ is geen getal. Weggelaten cellen: %L2.</translation>
    </message>
    <message>
        <source>It has no column of numbers to chart.</source>
        <translation>Het bestand heeft geen kolom met getallen voor een grafiek.</translation>
    </message>
</context>
<context>
    <name>TagTable</name>
    <message>
        <source>The tag “%2” is longer than %L1 bytes and was left out.</source>
        <translation>De tag ‘%2’ is langer dan %L1 bytes en is weggelaten.</translation>
    </message>
    <message>
        <source>It has more than %L1 tags, and the rest were left out.</source>
        <translation>Het bestand heeft meer dan %L1 tags; de rest is weggelaten.</translation>
    </message>
    <message>
        <source>Some names are not UTF-8 and were read as Latin-1. Save the file as UTF-8.</source>
        <translation>Sommige namen zijn geen UTF-8 en zijn als Latin-1 gelezen. Sla het bestand op als UTF-8.</translation>
    </message>
</context>
<context>
    <name>Ticks</name>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>MMM d</source>
        <comment>date format</comment>
        <translation>d MMM</translation>
    </message>
</context>
<context>
    <name>TreeWalk</name>
    <message>
        <source>It holds more than %L1 folders, and the rest were not searched. Open a folder closer to the logs.</source>
        <translation>De map bevat meer dan %L1 mappen; de rest is niet doorzocht. Open een map dichter bij de logs.</translation>
    </message>
    <message>
        <source>It is more than %L1 folders deep, so it was not searched.</source>
        <translation>De map ligt meer dan %L1 mappen diep en is daarom niet doorzocht.</translation>
    </message>
    <message>
        <source>It is neither a folder nor an ordinary file.</source>
        <translation>Dit is geen map en ook geen gewoon bestand.</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Further problems in this file: %L1.</source>
        <translation>Overige problemen in dit bestand: %L1.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>There is no display. The commands summary, export and screenshot need none: see signalbox --help.</source>
        <translation>Er is geen beeldscherm. De opdrachten summary, export en screenshot werken ook zonder: zie signalbox --help.</translation>
    </message>
    <message>
        <source>Trains a few small models and shows their curves live.</source>
        <translation>Traint een paar kleine modellen en toont hun curves live.</translation>
    </message>
    <message>
        <source>Opens the window, with the locations of last time and those given.</source>
        <translation>Opent het venster met de locaties van de vorige keer en de opgegeven locaties.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Opdrachten, elk met een eigen --help:</translation>
    </message>
    <message>
        <source>Lists runs and tags.</source>
        <translation>Toont een lijst van runs en tags.</translation>
    </message>
    <message>
        <source>Prints every point as CSV or JSON Lines.</source>
        <translation>Geeft alle punten weer als CSV of JSON Lines.</translation>
    </message>
    <message>
        <source>Saves a picture of the window.</source>
        <translation>Slaat een afbeelding van het venster op.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a path. See signalbox --help.</source>
        <translation>‘%1’ is geen opdracht en geen pad. Zie signalbox --help.</translation>
    </message>
</context>
<context>
    <name>signalbox::Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thema</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Zoals het systeem</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Donker</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Taa&amp;l</translation>
    </message>
</context>
<context>
    <name>signalbox::AxisActions</name>
    <message>
        <source>Step</source>
        <translation>Stap</translation>
    </message>
    <message>
        <source>Relative time</source>
        <translation>Relatieve tijd</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Kloktijd</translation>
    </message>
    <message>
        <source>Logarithmic &amp;x axis</source>
        <translation>Logaritmische &amp;x-as</translation>
    </message>
    <message>
        <source>Logarithmic &amp;y axis</source>
        <translation>Logaritmische &amp;y-as</translation>
    </message>
    <message>
        <source>Ignore &amp;outliers</source>
        <translation>Uitschieters &amp;negeren</translation>
    </message>
    <message>
        <source>Show points that a &amp;restart replaced</source>
        <translation>Door een &amp;herstart vervangen punten tonen</translation>
    </message>
    <message>
        <source>Smooth &amp;more</source>
        <translation>&amp;Meer smoothing</translation>
    </message>
    <message>
        <source>Smooth &amp;less</source>
        <translation>Minder &amp;smoothing</translation>
    </message>
    <message>
        <source>X: %1, log</source>
        <translation>X: %1, log</translation>
    </message>
    <message>
        <source>X: %1</source>
        <translation>X: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Minder tonen</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln more</source>
        <translation>
            <numerusform>Nog %Ln tonen</numerusform>
            <numerusform>Nog %Ln tonen</numerusform>
        </translation>
    </message>
    <message>
        <source>Further messages</source>
        <translation>Overige meldingen</translation>
    </message>
</context>
<context>
    <name>signalbox::Card</name>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom herstellen</translation>
    </message>
    <message>
        <source>Pin to the top</source>
        <translation>Bovenaan vastzetten</translation>
    </message>
    <message>
        <source>Back to all charts</source>
        <translation>Terug naar alle grafieken</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Volledige grootte</translation>
    </message>
    <message>
        <source>Copy or save</source>
        <translation>Kopiëren of opslaan</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Losmaken</translation>
    </message>
    <message>
        <source>Latest value of %1: %2</source>
        <translation>Laatste waarde van %1: %2</translation>
    </message>
</context>
<context>
    <name>signalbox::CardGrid</name>
    <message>
        <source>Charts</source>
        <translation>Grafieken</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Vastgezet</translation>
    </message>
    <message>
        <source>Ungrouped</source>
        <translation>Zonder groep</translation>
    </message>
</context>
<context>
    <name>signalbox::ChartActions</name>
    <message>
        <source>&amp;Chart</source>
        <translation>&amp;Grafiek</translation>
    </message>
    <message>
        <source>&amp;Full size</source>
        <translation>&amp;Volledige grootte</translation>
    </message>
    <message>
        <source>&amp;Pin to the top</source>
        <translation>&amp;Bovenaan vastzetten</translation>
    </message>
    <message>
        <source>Reset &amp;zoom of all charts</source>
        <translation>&amp;Zoom van alle grafieken herstellen</translation>
    </message>
    <message>
        <source>&amp;Copy image</source>
        <translation>Afbeelding &amp;kopiëren</translation>
    </message>
    <message>
        <source>&amp;Save image…</source>
        <translation>Afbeelding &amp;opslaan…</translation>
    </message>
    <message>
        <source>Copy &amp;data as CSV</source>
        <translation>&amp;Data kopiëren als CSV</translation>
    </message>
    <message>
        <source>Save data &amp;as CSV…</source>
        <translation>Data opslaan &amp;als CSV…</translation>
    </message>
    <message>
        <source>&amp;Export all charts as CSV…</source>
        <translation>Alle grafieken &amp;exporteren als CSV…</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>De afbeelding staat op het klembord.</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG-afbeeldingen (*.png)</translation>
    </message>
    <message>
        <source>The data is on the clipboard.</source>
        <translation>De data staan op het klembord.</translation>
    </message>
    <message>
        <source>The clipboard takes up to %L1 points. Save the data as a file instead.</source>
        <translation>Op het klembord passen hoogstens %L1 punten. Sla de data op als bestand.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-bestanden (*.csv)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 opslaan…</translation>
    </message>
    <message>
        <source>Smoothing: %1</source>
        <translation>Smoothing: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::DropHint</name>
    <message>
        <source>Drop to open</source>
        <translation>Loslaten om te openen</translation>
    </message>
</context>
<context>
    <name>signalbox::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Bestand</translation>
    </message>
    <message>
        <source>&amp;Open folder…</source>
        <translation>Map &amp;openen…</translation>
    </message>
    <message>
        <source>Open log &amp;file…</source>
        <translation>&amp;Logbestand openen…</translation>
    </message>
    <message>
        <source>Open log file</source>
        <translation>Logbestand openen</translation>
    </message>
    <message>
        <source>Logs (%1)</source>
        <translation>Logs (%1)</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>Alle bestanden (%1)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Recent geopend</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>&amp;Demo proberen</translation>
    </message>
    <message>
        <source>Re&amp;load now</source>
        <translation>&amp;Nu opnieuw laden</translation>
    </message>
    <message>
        <source>Ca&amp;ncel loading</source>
        <translation>Laden ann&amp;uleren</translation>
    </message>
    <message>
        <source>&amp;Close location</source>
        <translation>Locatie &amp;sluiten</translation>
    </message>
    <message>
        <source>Open log folder</source>
        <translation>Logmap openen</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>Deze lijst &amp;wissen</translation>
    </message>
    <message>
        <source>Close &amp;all</source>
        <translation>&amp;Alles sluiten</translation>
    </message>
</context>
<context>
    <name>signalbox::Header</name>
    <message>
        <source>Open…</source>
        <translation>Openen…</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>Loading · %L1%</source>
        <translation>Laden · %L1%</translation>
    </message>
    <message>
        <source>Searching for logs</source>
        <translation>Logs zoeken</translation>
    </message>
    <message>
        <source>Cancelled · not all points are shown</source>
        <translation>Geannuleerd · niet alle punten getoond</translation>
    </message>
    <message>
        <source>Waiting for logs</source>
        <translation>Wachten op logs</translation>
    </message>
    <message>
        <source>Live · %1 ago</source>
        <translation>Live · %1 geleden</translation>
    </message>
    <message>
        <source>Watching · last written %1 ago</source>
        <translation>Volgen · %1 geleden geschreven</translation>
    </message>
</context>
<context>
    <name>signalbox::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>&amp;Mouse and keyboard</source>
        <translation>&amp;Muis en toetsenbord</translation>
    </message>
    <message>
        <source>&amp;About Signalbox</source>
        <translation>&amp;Over Signalbox</translation>
    </message>
    <message>
        <source>Mouse and keyboard</source>
        <translation>Muis en toetsenbord</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Grafieken</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Drag, Ctrl+wheel, or + and −</source>
        <translation>Slepen, Ctrl+muiswiel of + en −</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschuiven</translation>
    </message>
    <message>
        <source>Shift+drag, or Shift+← and Shift+→</source>
        <translation>Shift+slepen of Shift+← en Shift+→</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom herstellen</translation>
    </message>
    <message>
        <source>Double click, or 0</source>
        <translation>Dubbelklikken of 0</translation>
    </message>
    <message>
        <source>Move the crosshair</source>
        <translation>Dradenkruis verplaatsen</translation>
    </message>
    <message>
        <source>Ctrl+← and Ctrl+→</source>
        <translation>Ctrl+← en Ctrl+→</translation>
    </message>
    <message>
        <source>Go to another chart</source>
        <translation>Naar een andere grafiek</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pijltoetsen</translation>
    </message>
    <message>
        <source>Full size and back</source>
        <translation>Volledige grootte en terug</translation>
    </message>
    <message>
        <source>Enter, or a double click on the title</source>
        <translation>Enter of dubbelklikken op de titel</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Runs</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Tonen of verbergen</translation>
    </message>
    <message>
        <source>Click its colour, or Space</source>
        <translation>Klikken op de kleur of Spatie</translation>
    </message>
    <message>
        <source>Show only this</source>
        <translation>Alleen deze tonen</translation>
    </message>
    <message>
        <source>Ctrl+click its colour</source>
        <translation>Ctrl+klikken op de kleur</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Naam wijzigen</translation>
    </message>
    <message>
        <source>Double click, or F2</source>
        <translation>Dubbelklikken of F2</translation>
    </message>
    <message>
        <source>About Signalbox</source>
        <translation>Over Signalbox</translation>
    </message>
    <message>
        <source>Every point of every training curve, live.</source>
        <translation>Elk punt van elke trainingscurve, live.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Vrije software onder de GNU General Public License, versie 3 of later.</translation>
    </message>
    <message>
        <source>Built with Qt %1. The translations are machine-written.</source>
        <translation>Gebouwd met Qt %1. De vertalingen zijn machinaal gemaakt.</translation>
    </message>
</context>
<context>
    <name>signalbox::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 opgeslagen</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metrics</translation>
    </message>
    <message>
        <source>Show &amp;warnings</source>
        <translation>&amp;Waarschuwingen tonen</translation>
    </message>
    <message>
        <source>There are no warnings.</source>
        <translation>Er zijn geen waarschuwingen.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afsluiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Beel&amp;d</translation>
    </message>
    <message>
        <source>Only folders and files on this computer can be opened.</source>
        <translation>Alleen mappen en bestanden op deze computer kunnen worden geopend.</translation>
    </message>
</context>
<context>
    <name>signalbox::MetricsPage</name>
    <message>
        <source>&amp;Search tags</source>
        <translation>Tags &amp;zoeken</translation>
    </message>
    <message>
        <source>&amp;Collapse all groups</source>
        <translation>Alle groepen &amp;inklappen</translation>
    </message>
    <message>
        <source>&amp;Expand all groups</source>
        <translation>Alle groepen &amp;uitklappen</translation>
    </message>
    <message>
        <source>X &amp;axis</source>
        <translation>X-&amp;as</translation>
    </message>
    <message>
        <source>No tag matches</source>
        <translation>Geen tags gevonden</translation>
    </message>
    <message>
        <source>None of the shown runs has a tag like “%1”.</source>
        <translation>Geen van de getoonde runs heeft een tag als ‘%1’.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Zoekopdracht wissen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>No run is shown</source>
        <translation>Er wordt geen run getoond</translation>
    </message>
    <message>
        <source>Every run is hidden, or left out by the search for runs.</source>
        <translation>Alle runs zijn verborgen of vallen buiten de zoekopdracht voor runs.</translation>
    </message>
    <message>
        <source>Show all runs</source>
        <translation>Alle runs tonen</translation>
    </message>
    <message>
        <source>Loading was cancelled</source>
        <translation>Het laden is geannuleerd</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>No scalars yet</source>
        <translation>Nog geen scalars</translation>
    </message>
    <message>
        <source>These logs hold no numbers to chart. Charts appear as soon as some are written.</source>
        <translation>Deze logs bevatten geen getallen voor een grafiek. Grafieken verschijnen zodra er getallen worden geschreven.</translation>
    </message>
    <message>
        <source>Open another folder…</source>
        <translation>Andere map openen…</translation>
    </message>
    <message>
        <source>This location cannot be read</source>
        <translation>Deze locatie kan niet worden gelezen</translation>
    </message>
    <message>
        <source>No logs here yet</source>
        <translation>Hier staan nog geen logs</translation>
    </message>
    <message>
        <source>Watching %1 for event files and tables of metrics. Charts appear as soon as one is written.</source>
        <translation>Signalbox volgt %1 en wacht op eventbestanden en tabellen met metrics. Grafieken verschijnen zodra er een wordt geschreven.</translation>
    </message>
    <message>
        <source>Signalbox keeps trying, and opens it as soon as it can.</source>
        <translation>Signalbox blijft het proberen en opent de locatie zodra dat kan.</translation>
    </message>
</context>
<context>
    <name>signalbox::Plot</name>
    <message numerus="yes">
        <source>%Ln run(s) logged no wall time</source>
        <translation>
            <numerusform>%Ln run heeft geen kloktijd gelogd</numerusform>
            <numerusform>%Ln runs hebben geen kloktijd gelogd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) cannot be drawn on a log axis</source>
        <translation>
            <numerusform>%Ln punt kan niet op een log-as worden getekend</numerusform>
            <numerusform>%Ln punten kunnen niet op een log-as worden getekend</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ProblemBanner</name>
    <message>
        <source>The default settings are in use.</source>
        <translation>De standaardinstellingen worden gebruikt.</translation>
    </message>
</context>
<context>
    <name>signalbox::Rail</name>
    <message>
        <source>Pages</source>
        <translation>Pagina’s</translation>
    </message>
</context>
<context>
    <name>signalbox::ReadoutPopup</name>
    <message>
        <source>Step %L1</source>
        <translation>Stap %L1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stap</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>Met smoothing</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Waarde</translation>
    </message>
    <message>
        <source>%1 (before restart)</source>
        <translation>%1 (vóór herstart)</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>en nog %Ln</numerusform>
            <numerusform>en nog %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RunListModel</name>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>No logs</source>
        <translation>Geen logs</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fout</translation>
    </message>
    <message>
        <source>Tags: %L1 · Points: %L2</source>
        <translation>Tags: %L1 · Punten: %L2</translation>
    </message>
    <message>
        <source>Last written %1 ago</source>
        <translation>%1 geleden voor het laatst geschreven</translation>
    </message>
    <message>
        <source>The latest value of a loss is NaN or infinite.</source>
        <translation>De laatste waarde van een loss is NaN of oneindig.</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Onvolledig</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Geen treffers</translation>
    </message>
</context>
<context>
    <name>signalbox::RunPanel</name>
    <message>
        <source>Search runs</source>
        <translation>Runs zoeken</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>&amp;Runs</translation>
    </message>
    <message>
        <source>Part of a name, or a regular expression</source>
        <translation>Deel van een naam of een reguliere expressie</translation>
    </message>
    <message>
        <source>Show, hide, rename or recolour runs</source>
        <translation>Runs tonen, verbergen of een andere naam of kleur geven</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Kleur</translation>
    </message>
    <message>
        <source>Show or &amp;hide</source>
        <translation>&amp;Tonen of verbergen</translation>
    </message>
    <message>
        <source>Show &amp;only this</source>
        <translation>Alleen &amp;deze tonen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Naam wijzigen</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>&amp;Alles tonen</translation>
    </message>
    <message>
        <source>Hi&amp;de all</source>
        <translation>Alles &amp;verbergen</translation>
    </message>
    <message>
        <source>&amp;Search runs</source>
        <translation>Runs &amp;zoeken</translation>
    </message>
    <message>
        <source>Colour &amp;%1</source>
        <translation>Kleur &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>&amp;Andere…</translation>
    </message>
    <message>
        <source>&amp;Close this location</source>
        <translation>Deze locatie &amp;sluiten</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln run(s)</source>
        <translation>
            <numerusform>%L1 van %Ln run</numerusform>
            <numerusform>%L1 van %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 punt</numerusform>
            <numerusform>%1 punten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RunView</name>
    <message>
        <source>Runs</source>
        <translation>Runs</translation>
    </message>
</context>
<context>
    <name>signalbox::Toolbar</name>
    <message>
        <source>Search tags</source>
        <translation>Tags zoeken</translation>
    </message>
    <message>
        <source>Log y</source>
        <translation>Log y</translation>
    </message>
    <message>
        <source>Ignore outliers</source>
        <translation>Geen uitschieters</translation>
    </message>
    <message>
        <source>Part of a name, or a regular expression</source>
        <translation>Deel van een naam of een reguliere expressie</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Smoothing</translation>
    </message>
    <message>
        <source>Smoothing weight</source>
        <translation>Smoothinggewicht</translation>
    </message>
    <message>
        <source>The weight of the moving average, from 0 to %1</source>
        <translation>Het gewicht van het voortschrijdend gemiddelde, van 0 tot %1</translation>
    </message>
    <message>
        <source>Fit the y axis to each run&apos;s middle 90% of values</source>
        <translation>De y-as aanpassen aan de middelste 90% van de waarden van elke run</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
</context>
<context>
    <name>signalbox::Welcome</name>
    <message>
        <source>Drop a log folder here</source>
        <translation>Sleep een logmap hierheen</translation>
    </message>
    <message>
        <source>Signalbox charts every point of TensorBoard event files and CSV or JSON logs, live.</source>
        <translation>Signalbox zet elk punt uit TensorBoard-eventbestanden en CSV- of JSON-logs live in grafieken.</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Map openen…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo proberen</translation>
    </message>
    <message>
        <source>Recent locations</source>
        <translation>Recente locaties</translation>
    </message>
</context>
</TS>
