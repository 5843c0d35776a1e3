<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
<context>
    <name>Address</name>
    <message>
        <source>An address cannot hold a password. Signalbox asks for it when it connects.</source>
        <translation>Een adres mag geen wachtwoord bevatten. Signalbox vraagt ernaar bij het verbinden.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>De poort moet een getal van 1 tot 65535 zijn.</translation>
    </message>
    <message>
        <source>This is not an address. Write host, user@host or user@host:port, with only letters, digits, dots and inner hyphens in the host’s name.</source>
        <translation>Dit is geen adres. Schrijf host, user@host of user@host:port. De hostnaam bevat alleen letters, cijfers, punten en koppeltekens (niet aan het begin of eind).</translation>
    </message>
    <message>
        <source>A user name has only letters, digits, dots and inner hyphens.</source>
        <translation>Een gebruikersnaam bevat alleen letters, cijfers, punten en koppeltekens (niet aan het begin of eind).</translation>
    </message>
</context>
<context>
    <name>Alert</name>
    <message>
        <source>Diverged</source>
        <translation>Gedivergeerd</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Vastgelopen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Mislukt</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Drempel</translation>
    </message>
    <message>
        <source>No improvement</source>
        <translation>Geen verbetering</translation>
    </message>
    <message>
        <source>GPU idle</source>
        <translation>GPU inactief</translation>
    </message>
    <message>
        <source>Disk full</source>
        <translation>Schijf vol</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Voltooid</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestopt</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Nieuw record</translation>
    </message>
    <message>
        <source>%1 has diverged</source>
        <translation>%1 is gedivergeerd</translation>
    </message>
    <message>
        <source>%1 has stalled</source>
        <translation>%1 is vastgelopen</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 is mislukt</translation>
    </message>
    <message>
        <source>%1 has crossed a threshold</source>
        <translation>%1 heeft een drempel overschreden</translation>
    </message>
    <message>
        <source>%1 has stopped improving</source>
        <translation>%1 verbetert niet meer</translation>
    </message>
    <message>
        <source>%1 leaves a GPU idle</source>
        <translation>%1 laat een GPU onbenut</translation>
    </message>
    <message>
        <source>A disk of %1 is nearly full</source>
        <translation>Een schijf van %1 is bijna vol</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1 is voltooid</translation>
    </message>
    <message>
        <source>%1 has stopped</source>
        <translation>%1 is gestopt</translation>
    </message>
    <message>
        <source>%1 has set a new best</source>
        <translation>%1 heeft een nieuw record</translation>
    </message>
</context>
<context>
    <name>Bmc</name>
    <message>
        <source>It refused the user name or the password, which was not tried again. Check both.</source>
        <translation>De gebruikersnaam of het wachtwoord is geweigerd en niet opnieuw geprobeerd. Controleer beide.</translation>
    </message>
    <message>
        <source>It does not answer. Check the address, your network, and that IPMI over LAN is switched on.</source>
        <translation>Geen antwoord. Controleer het adres, je netwerk, en of IPMI over LAN aanstaat.</translation>
    </message>
    <message>
        <source>No session could be opened (%1). Allow cipher suite 3 or 17 for this user. A user name has at most 16 bytes, and a password 20.</source>
        <translation>Er kon geen sessie worden geopend (%1). Sta cipher suite 3 of 17 toe voor deze gebruiker. Een gebruikersnaam heeft hoogstens 16 bytes, een wachtwoord 20.</translation>
    </message>
    <message>
        <source>This Signalbox was built without FreeIPMI.</source>
        <translation>Deze Signalbox is gebouwd zonder FreeIPMI.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Starting</source>
        <translation>Bezig met starten</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbonden</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestopt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Mislukt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Onbekend</translation>
    </message>
    <message>
        <source>It waits for resources.</source>
        <translation>De instantie wacht op resources.</translation>
    </message>
    <message>
        <source>It waits for resources (%1).</source>
        <translation>De instantie wacht op resources (%1).</translation>
    </message>
    <message>
        <source>It was stopped on request.</source>
        <translation>De instantie is op verzoek gestopt.</translation>
    </message>
    <message>
        <source>The host or Slurm told it to end.</source>
        <translation>De host of Slurm heeft de instantie beëindigd.</translation>
    </message>
    <message>
        <source>It stopped itself after %1 without use.</source>
        <translation>De instantie is automatisch gestopt na %1 zonder gebruik.</translation>
    </message>
    <message>
        <source>It stopped itself after running for %1.</source>
        <translation>De instantie is automatisch gestopt na een looptijd van %1.</translation>
    </message>
    <message>
        <source>It stopped itself at %1.</source>
        <translation>De instantie is om %1 automatisch gestopt.</translation>
    </message>
    <message>
        <source>Its host does not answer, so it may still be running.</source>
        <translation>De host antwoordt niet, dus de instantie draait misschien nog.</translation>
    </message>
    <message>
        <source>For a container, install Podman, Docker or Apptainer and choose it in the host’s profile.</source>
        <translation>Installeer voor een container Podman, Docker of Apptainer en kies die in het profiel van de host.</translation>
    </message>
    <message>
        <source>For a container, choose a runtime in the host’s profile (it has %1).</source>
        <translation>Kies voor een container een runtime in het profiel van de host (die heeft %1).</translation>
    </message>
    <message>
        <source>The host has no TensorBoard. Install it there with “python3 -m pip install tensorboard”, or activate an environment that has it in the profile’s set-up lines.</source>
        <translation>De host heeft geen TensorBoard. Installeer het daar met ‘python3 -m pip install tensorboard’, of activeer in de setupregels van het profiel een omgeving die het heeft.</translation>
    </message>
    <message>
        <source>The image %1 needs a container runtime.</source>
        <translation>De image %1 heeft een containerruntime nodig.</translation>
    </message>
    <message>
        <source>The log dir %1 is not a folder that can be read.</source>
        <translation>De logmap %1 is geen leesbare map.</translation>
    </message>
    <message>
        <source>Buckets need rclone on the host. Install it, or load it in the profile’s set-up lines.</source>
        <translation>Buckets hebben rclone op de host nodig. Installeer het, of laad het in de setupregels van het profiel.</translation>
    </message>
    <message>
        <source>A bucket cannot be read: %1</source>
        <translation>Een bucket kan niet worden gelezen: %1</translation>
    </message>
    <message>
        <source>The instance cannot be shared, because %1 cannot be written to.</source>
        <translation>De instantie kan niet worden gedeeld, omdat er niet naar %1 kan worden geschreven.</translation>
    </message>
    <message>
        <source>Others can enter %1, so it cannot hold a token. Give the profile another work folder.</source>
        <translation>Anderen hebben toegang tot %1, dus daar kan geen token staan. Geef het profiel een andere werkmap.</translation>
    </message>
    <message>
        <source>An instance named %1 is already running. Stop it, or choose another name.</source>
        <translation>Er draait al een instantie met de naam %1. Stop die, of kies een andere naam.</translation>
    </message>
    <message>
        <source>There is no instance named %1.</source>
        <translation>Er is geen instantie met de naam %1.</translation>
    </message>
    <message>
        <source>The record of the instance %1 is damaged: %2</source>
        <translation>De gegevens van de instantie %1 zijn beschadigd: %2</translation>
    </message>
    <message>
        <source>A newer Signalbox started the instance %1, so this one leaves it alone.</source>
        <translation>De instantie %1 is door een nieuwere Signalbox gestart, dus deze versie blijft ervan af.</translation>
    </message>
    <message>
        <source>The instance %1 is not running.</source>
        <translation>De instantie %1 draait niet.</translation>
    </message>
    <message>
        <source>The instance %1 runs on %2. Open it through a profile for that host.</source>
        <translation>De instantie %1 draait op %2. Open die via een profiel voor die host.</translation>
    </message>
    <message>
        <source>The instance %1 was told to stop, and has not done so yet.</source>
        <translation>De instantie %1 moet stoppen, en heeft dat nog niet gedaan.</translation>
    </message>
    <message>
        <source>TensorBoard ended with exit code %1.</source>
        <translation>TensorBoard eindigde met exitcode %1.</translation>
    </message>
    <message>
        <source>Slurm cannot be asked about it: %1</source>
        <translation>Opvragen bij Slurm is mislukt: %1</translation>
    </message>
    <message>
        <source>TensorBoard did not come up within half an hour.</source>
        <translation>TensorBoard is niet binnen een half uur opgestart.</translation>
    </message>
    <message>
        <source>It ended without a word. The host may have restarted, or it was killed.</source>
        <translation>De instantie eindigde zonder bericht. Misschien is de host herstart of het proces afgebroken.</translation>
    </message>
    <message>
        <source>It failed on the host: %1</source>
        <translation>Het is op de host mislukt: %1</translation>
    </message>
</context>
<context>
    <name>BoardCommand</name>
    <message>
        <source>Starts a TensorBoard on a host, and prints its name when it is up.</source>
        <translation>Start een TensorBoard op een host en toont de naam zodra die draait.</translation>
    </message>
    <message>
        <source>Lists your instances, and those that others share.</source>
        <translation>Toont je eigen instanties en die van anderen die gedeeld zijn.</translation>
    </message>
    <message>
        <source>Prints a URL on this computer, and holds the tunnel until Ctrl+C.</source>
        <translation>Toont een URL op deze computer en houdt de tunnel open tot Ctrl+C.</translation>
    </message>
    <message>
        <source>Stops an instance, and keeps its settings.</source>
        <translation>Stopt een instantie en bewaart de instellingen.</translation>
    </message>
    <message>
        <source>Starts an instance afresh with its settings.</source>
        <translation>Start een instantie opnieuw met dezelfde instellingen.</translation>
    </message>
    <message>
        <source>Stops an instance and forgets it. The logs stay.</source>
        <translation>Stopt een instantie en vergeet die. De logs blijven.</translation>
    </message>
    <message>
        <source>Say what to do with TensorBoard instances.</source>
        <translation>Geef op wat er met TensorBoard-instanties moet gebeuren.</translation>
    </message>
    <message>
        <source>There is no instance with this name. See signalbox board list.</source>
        <translation>Er is geen instantie met deze naam. Zie signalbox board list.</translation>
    </message>
    <message>
        <source>Several instances have this name. Add --host, or write OWNER/NAME.</source>
        <translation>Meerdere instanties hebben deze naam. Voeg --host toe, of schrijf OWNER/NAME.</translation>
    </message>
    <message>
        <source>Ask only this host.</source>
        <translation>Alleen deze host raadplegen.</translation>
    </message>
    <message>
        <source>“%1” is not a port.</source>
        <translation>‘%1’ is geen poort.</translation>
    </message>
    <message>
        <source>Only its owner can change this instance.</source>
        <translation>Alleen de eigenaar kan deze instantie wijzigen.</translation>
    </message>
    <message>
        <source>A folder on the host, or s3://bucket/prefix.</source>
        <translation>Een map op de host, of s3://bucket/prefix.</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>Waar de instantie voor dient.</translation>
    </message>
    <message>
        <source>Stop after this long unused: 1h by default, or “never”.</source>
        <translation>Stoppen na zo lang zonder gebruik: standaard 1h, of ‘never’.</translation>
    </message>
    <message>
        <source>Stop after running this long.</source>
        <translation>Stoppen na deze looptijd.</translation>
    </message>
    <message>
        <source>Stop at this time of day, by this computer’s clock.</source>
        <translation>Stoppen op dit tijdstip, volgens de klok van deze computer.</translation>
    </message>
    <message>
        <source>Use this container, even if the host has TensorBoard.</source>
        <translation>Deze container gebruiken, ook als de host TensorBoard heeft.</translation>
    </message>
    <message>
        <source>Slurm’s partition.</source>
        <translation>De partitie van Slurm.</translation>
    </message>
    <message>
        <source>CPUs to reserve on Slurm.</source>
        <translation>Te reserveren CPU’s op Slurm.</translation>
    </message>
    <message>
        <source>Memory to reserve on Slurm.</source>
        <translation>Te reserveren geheugen op Slurm.</translation>
    </message>
    <message>
        <source>The host to run it on.</source>
        <translation>De host om op te draaien.</translation>
    </message>
    <message>
        <source>Whether the users of the shared folder may open it.</source>
        <translation>Of de gebruikers van de gedeelde map de instantie mogen openen.</translation>
    </message>
    <message>
        <source>A flag for TensorBoard. It may be repeated.</source>
        <translation>Een optie voor TensorBoard. Mag worden herhaald.</translation>
    </message>
    <message>
        <source>Show this bucket’s logs too, read-only. It may be repeated.</source>
        <translation>Ook de logs van deze bucket tonen, alleen-lezen. Mag worden herhaald.</translation>
    </message>
    <message>
        <source>The same for a bucket that plugins may write to.</source>
        <translation>Hetzelfde voor een bucket waar plug-ins naar mogen schrijven.</translation>
    </message>
    <message>
        <source>Return without waiting until it is up.</source>
        <translation>Niet wachten tot de instantie draait.</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Gedeeld</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Persoonlijk</translation>
    </message>
    <message>
        <source>The port on this computer. By default any that is free.</source>
        <translation>De poort op deze computer. Standaard een die vrij is.</translation>
    </message>
    <message>
        <source>The instance %1 has stopped.</source>
        <translation>De instantie %1 is gestopt.</translation>
    </message>
    <message>
        <source>%1 had already ended.</source>
        <translation>%1 was al beëindigd.</translation>
    </message>
</context>
<context>
    <name>BoardHost</name>
    <message>
        <source>TensorBoard instances need a shell and python3, version 3.6 or later, on the host.</source>
        <translation>TensorBoard-instanties hebben op de host een shell en python3 nodig, versie 3.6 of later.</translation>
    </message>
    <message>
        <source>The host closed the tunnel’s channel. It may allow only one session at a time.</source>
        <translation>De host heeft het kanaal van de tunnel gesloten. Misschien staat hij maar één sessie tegelijk toe.</translation>
    </message>
    <message>
        <source>The tunnel could not be made: %1</source>
        <translation>De tunnel kon niet worden gemaakt: %1</translation>
    </message>
</context>
<context>
    <name>BoardParameter</name>
    <message>
        <source>How many points or images of each tag are kept.</source>
        <translation>Hoeveel punten of afbeeldingen van elke tag worden bewaard.</translation>
    </message>
    <message>
        <source>Seconds between looks for new data. 0 reads it once.</source>
        <translation>Seconden tussen het zoeken naar nieuwe data. 0 leest één keer.</translation>
    </message>
    <message>
        <source>Whether all of a run’s event files are followed, and not only the newest.</source>
        <translation>Of alle eventbestanden van een run worden gevolgd, en niet alleen het nieuwste.</translation>
    </message>
    <message>
        <source>Seconds after which a silent file is no longer followed. -1 is never.</source>
        <translation>Seconden waarna een stil bestand niet meer wordt gevolgd. -1 is nooit.</translation>
    </message>
    <message>
        <source>How many runs are read at once.</source>
        <translation>Hoeveel runs tegelijk worden gelezen.</translation>
    </message>
    <message>
        <source>Whether points are dropped that a restart has gone back over.</source>
        <translation>Of punten vervallen waar een herstart overheen is gegaan.</translation>
    </message>
    <message>
        <source>Whether a file is opened again when a sync has replaced it.</source>
        <translation>Of een bestand opnieuw wordt geopend als een synchronisatie het heeft vervangen.</translation>
    </message>
    <message>
        <source>The title of the browser’s tab.</source>
        <translation>De titel van het browsertabblad.</translation>
    </message>
</context>
<context>
    <name>BoardSpec</name>
    <message>
        <source>A name has up to 63 of a–z, 0–9 and “-”, and does not start with “-”.</source>
        <translation>Een naam heeft hoogstens 63 tekens uit a–z, 0–9 en ‘-’, en begint niet met ‘-’.</translation>
    </message>
    <message numerus="yes">
        <source>A description has at most %Ln character(s).</source>
        <translation>
            <numerusform>Een beschrijving heeft hoogstens %Ln teken.</numerusform>
            <numerusform>Een beschrijving heeft hoogstens %Ln tekens.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the log dir: a folder on the host, or s3://bucket/prefix.</source>
        <translation>Geef de logmap op: een map op de host, of s3://bucket/prefix.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>‘%1’ is geen geldige imagenaam.</translation>
    </message>
    <message>
        <source>Only Slurm reserves a partition, CPUs or memory, and this host has no scheduler.</source>
        <translation>Alleen Slurm reserveert een partitie, CPU’s of geheugen, en deze host heeft geen scheduler.</translation>
    </message>
    <message>
        <source>“%1” is not a number of CPUs.</source>
        <translation>‘%1’ is geen aantal CPU’s.</translation>
    </message>
    <message>
        <source>“%1” is not an amount of memory, such as 4G.</source>
        <translation>‘%1’ is geen hoeveelheid geheugen, zoals 4G.</translation>
    </message>
    <message>
        <source>“%1” is not a length of time, such as 30m, 8h or 2d.</source>
        <translation>‘%1’ is geen tijdsduur, zoals 30m, 8h of 2d.</translation>
    </message>
    <message>
        <source>“%1” is not a time of day, such as 18:30.</source>
        <translation>‘%1’ is geen tijdstip, zoals 18:30.</translation>
    </message>
    <message>
        <source>A shared instance needs a shared folder in the host’s profile.</source>
        <translation>Een gedeelde instantie heeft een gedeelde map in het profiel van de host nodig.</translation>
    </message>
    <message>
        <source>There is no launch parameter “%1”. There are %2.</source>
        <translation>Er is geen startparameter ‘%1’. Kies uit: %2.</translation>
    </message>
    <message>
        <source>The launch parameter %1 needs a value.</source>
        <translation>De startparameter %1 heeft een waarde nodig.</translation>
    </message>
    <message>
        <source>After %1 unused</source>
        <translation>Na %1 zonder gebruik</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Na %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Om %1</translation>
    </message>
    <message>
        <source>Only when it is stopped</source>
        <translation>Alleen handmatig</translation>
    </message>
</context>
<context>
    <name>Bucket</name>
    <message>
        <source>Chosen</source>
        <translation>Gekozen</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Alleen-lezen</translation>
    </message>
    <message>
        <source>Not listed by the service</source>
        <translation>Niet vermeld door de dienst</translation>
    </message>
</context>
<context>
    <name>BucketSource</name>
    <message>
        <source>rclone’s list of objects cannot be read.</source>
        <translation>De objectenlijst van rclone kan niet worden gelezen.</translation>
    </message>
</context>
<context>
    <name>Buckets</name>
    <message>
        <source>These credentials may not list buckets. Choose a bucket by its name.</source>
        <translation>Deze credentials mogen geen buckets opsommen. Kies een bucket op naam.</translation>
    </message>
    <message>
        <source>There is already a bucket of that name.</source>
        <translation>Er is al een bucket met die naam.</translation>
    </message>
    <message>
        <source>The profile %1 has not chosen that bucket.</source>
        <translation>Het profiel %1 heeft die bucket niet gekozen.</translation>
    </message>
</context>
<context>
    <name>CacheCommand</name>
    <message>
        <source>Shows how much of what was read from hosts is kept on this computer.</source>
        <translation>Toont hoeveel van wat van hosts is gelezen op deze computer wordt bewaard.</translation>
    </message>
    <message>
        <source>Remove all of it.</source>
        <translation>Alles verwijderen.</translation>
    </message>
    <message>
        <source>Keep at most this much, such as 500M or 20G. 0 keeps nothing.</source>
        <translation>Hoogstens zoveel bewaren, zoals 500M of 20G. 0 bewaart niets.</translation>
    </message>
    <message>
        <source>--limit takes a size such as 500M or 20G.</source>
        <translation>--limit verwacht een grootte zoals 500M of 20G.</translation>
    </message>
</context>
<context>
    <name>CacheUse</name>
    <message>
        <source>Incomplete. The next copy goes on from here.</source>
        <translation>Onvolledig. De volgende kopie gaat vanaf hier verder.</translation>
    </message>
    <message>
        <source>In use by %1</source>
        <translation>In gebruik door %1</translation>
    </message>
    <message>
        <source>Last used %1</source>
        <translation>Laatst gebruikt %1</translation>
    </message>
    <message>
        <source>%1 of %2 used · %3 free on the disk</source>
        <translation>%1 van %2 gebruikt · %3 vrij op de schijf</translation>
    </message>
    <message>
        <source>%1 used · no cap · %2 free on the disk</source>
        <translation>%1 gebruikt · geen limiet · %2 vrij op de schijf</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>Will queue</source>
        <translation>Komt in de wachtrij</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln node(s) idle</source>
        <translation>
            <numerusform>%L1 van %Ln node vrij</numerusform>
            <numerusform>%L1 van %Ln nodes vrij</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>%Ln vrij</numerusform>
            <numerusform>%Ln vrij</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPU’s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln wacht</numerusform>
            <numerusform>%Ln wachten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChartSource</name>
    <message>
        <source>%2 (n = %L1)</source>
        <comment>a group and how many runs it has</comment>
        <translation>%2 (n = %L1)</translation>
    </message>
    <message>
        <source>The baseline has no %1, so these are not differences</source>
        <translation>De baseline heeft geen %1, dus dit zijn geen verschillen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) cannot be placed by %1</source>
        <translation>
            <numerusform>%Ln run kan niet tegen %1 worden uitgezet</numerusform>
            <numerusform>%Ln runs kunnen niet tegen %1 worden uitgezet</numerusform>
        </translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stap</translation>
    </message>
    <message>
        <source>Time since the start</source>
        <translation>Tijd sinds de start</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Kloktijd</translation>
    </message>
    <message>
        <source>Energy, %1</source>
        <translation>Energie, %1</translation>
    </message>
    <message>
        <source>%1 (W)</source>
        <translation>%1 (W)</translation>
    </message>
    <message>
        <source>%1 − baseline</source>
        <translation>%1 − baseline</translation>
    </message>
    <message>
        <source>Mean ± standard deviation</source>
        <translation>Gemiddelde ± standaardafwijking</translation>
    </message>
    <message>
        <source>Mean and range</source>
        <translation>Gemiddelde en bereik</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Gemiddelde</translation>
    </message>
    <message>
        <source>Median ± standard deviation</source>
        <translation>Mediaan ± standaardafwijking</translation>
    </message>
    <message>
        <source>Median and range</source>
        <translation>Mediaan en bereik</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediaan</translation>
    </message>
    <message>
        <source>Smoothing: %1</source>
        <translation>Smoothing: %1</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>The file is empty. It needs “name”, “handler” and “image”.</source>
        <translation>Het bestand is leeg. Het heeft ‘name’, ‘handler’ en ‘image’ nodig.</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Toevoegen</translation>
    </message>
    <message>
        <source>The file must hold keys with values. Start with “name”, “handler” and “image”.</source>
        <translation>Het bestand moet sleutels met waarden bevatten. Begin met ‘name’, ‘handler’ en ‘image’.</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>‘%1’ toevoegen</translation>
    </message>
    <message>
        <source>“%1” has no value. Write it like “%2”.</source>
        <translation>‘%1’ heeft geen waarde. Schrijf het als ‘%2’.</translation>
    </message>
    <message>
        <source>The key “%1” is missing. Add a line like “%2”.</source>
        <translation>De sleutel ‘%1’ ontbreekt. Voeg een regel toe zoals ‘%2’.</translation>
    </message>
    <message>
        <source>“params” is deprecated. Write “environment”.</source>
        <translation>‘params’ is verouderd. Schrijf ‘environment’.</translation>
    </message>
    <message>
        <source>Remove “params”</source>
        <translation>‘params’ verwijderen</translation>
    </message>
    <message>
        <source>Move to “environment”</source>
        <translation>Naar ‘environment’</translation>
    </message>
    <message>
        <source>“params” is deprecated, and ignored because “environment” is set. Remove it.</source>
        <translation>‘params’ is verouderd en wordt genegeerd omdat ‘environment’ is ingesteld. Verwijder het.</translation>
    </message>
    <message>
        <source>“params” is deprecated, and ignored because “environment” is set. Once moved there, these will take effect: %1.</source>
        <translation>‘params’ is verouderd en wordt genegeerd omdat ‘environment’ is ingesteld. Na het verplaatsen gaan deze gelden: %1.</translation>
    </message>
    <message>
        <source>“%1” has no effect, because “%2” runs in its place. Keep one of them.</source>
        <translation>‘%1’ heeft geen effect, want ‘%2’ wordt in plaats daarvan uitgevoerd. Houd er één over.</translation>
    </message>
    <message>
        <source>“%1” needs “toolkit: %2”.</source>
        <translation>‘%1’ vereist ‘toolkit: %2’.</translation>
    </message>
    <message>
        <source>The handler is not called, because “%1” runs in its place.</source>
        <translation>De handler wordt niet aangeroepen, want ‘%1’ wordt in plaats daarvan uitgevoerd.</translation>
    </message>
    <message>
        <source>This folder holds no Python file, so the handler is not checked until launch.</source>
        <translation>Deze map bevat geen Python-bestand, dus de handler wordt pas bij het starten gecontroleerd.</translation>
    </message>
    <message>
        <source>The project has no %1. Name a module in the folder of this file.</source>
        <translation>Het project heeft geen %1. Geef een module op uit de map van dit bestand.</translation>
    </message>
    <message>
        <source>%1 defines no function “%2”. Name one that it does.</source>
        <translation>%1 definieert geen functie ‘%2’. Geef er een op die er wel in staat.</translation>
    </message>
    <message>
        <source>This leaves %1 out of the upload, and the handler is in it. Remove this entry, or make it narrower.</source>
        <translation>Hierdoor wordt %1 niet geüpload, terwijl de handler erin staat. Verwijder dit item of maak het specifieker.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Verwijderen</translation>
    </message>
</context>
<context>
    <name>ClusterWords</name>
    <message>
        <source>Busy</source>
        <translation>Bezet</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inactief</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Start op</translation>
    </message>
    <message>
        <source>Finishing jobs</source>
        <translation>Rondt jobs af</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Stopt</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Niet beschikbaar</translation>
    </message>
    <message>
        <source>Off and unavailable</source>
        <translation>Uit en niet beschikbaar</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Onbekend</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln scalable node(s) on</source>
        <translation>
            <numerusform>%L1 van %Ln schaalbare node aan</numerusform>
            <numerusform>%L1 van %Ln schaalbare nodes aan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln always on</source>
        <translation>
            <numerusform>%Ln altijd aan</numerusform>
            <numerusform>%Ln altijd aan</numerusform>
        </translation>
    </message>
    <message>
        <source>Slurm’s power saving covers no node of this cluster, so it cannot be scaled.</source>
        <translation>De energiebesparing van Slurm omvat geen enkele node van dit cluster, dus het kan niet worden geschaald.</translation>
    </message>
    <message>
        <source>Slurm also scales by itself: it starts nodes for waiting jobs, and may stop idle ones.</source>
        <translation>Slurm schaalt ook zelf: het start nodes voor wachtende jobs, en kan inactieve stoppen.</translation>
    </message>
    <message>
        <source>Slurm also scales by itself: it starts nodes for waiting jobs, and stops a node that has been idle for %1.</source>
        <translation>Slurm schaalt ook zelf: het start nodes voor wachtende jobs, en stopt een node die %1 inactief is geweest.</translation>
    </message>
    <message>
        <source>No paid node is on.</source>
        <translation>Er staat geen betaalde node aan.</translation>
    </message>
    <message numerus="yes">
        <source>%1 per hour for %Ln paid node(s), and about %2 since booting.</source>
        <translation>
            <numerusform>%1 per uur voor %Ln betaalde node, en ongeveer %2 sinds het opstarten.</numerusform>
            <numerusform>%1 per uur voor %Ln betaalde nodes, en ongeveer %2 sinds het opstarten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln paid node(s) sitting idle, at %2 per hour.</source>
        <translation>
            <numerusform>%1 heeft %Ln betaalde node die niets doet, voor %2 per uur.</numerusform>
            <numerusform>%1 heeft %Ln betaalde nodes die niets doen, voor %2 per uur.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has had %Ln paid node(s) sitting idle for %2, at %3 per hour.</source>
        <translation>
            <numerusform>%1 heeft %Ln betaalde node die al %2 niets doet, voor %3 per uur.</numerusform>
            <numerusform>%1 heeft %Ln betaalde nodes die al %2 niets doen, voor %3 per uur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The machine cannot be asked what runs on it: %1</source>
        <translation>Het is niet op te vragen wat er op de machine draait: %1</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>Proces %1</translation>
    </message>
    <message>
        <source>%1 is on.</source>
        <translation>%1 staat aan.</translation>
    </message>
    <message>
        <source>The stop command of %1 has succeeded.</source>
        <translation>Het stopcommando van %1 is geslaagd.</translation>
    </message>
    <message>
        <source>Slurm is starting %1.</source>
        <translation>Slurm start %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is already at %Ln node(s).</source>
        <translation>
            <numerusform>%1 staat al op %Ln node.</numerusform>
            <numerusform>%1 staat al op %Ln nodes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slurm is stopping %1.</source>
        <translation>Slurm stopt %1.</translation>
    </message>
    <message numerus="yes">
        <source>Slurm will stop %1 after the end of %Ln job(s).</source>
        <translation>
            <numerusform>Slurm stopt %1 na afloop van %Ln job.</numerusform>
            <numerusform>Slurm stopt %1 na afloop van %Ln jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled %Ln job(s). Slurm is stopping %1.</source>
        <translation>
            <numerusform>%Ln job geannuleerd. Slurm stopt %1.</numerusform>
            <numerusform>%Ln jobs geannuleerd. Slurm stopt %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>It did not finish within %L1 s.</source>
        <translation>Niet klaar binnen %L1 s.</translation>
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
        <translation>Deze hulp tonen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>De versie tonen.</translation>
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
    <message>
        <source>%1 is missing.</source>
        <translation>%1 ontbreekt.</translation>
    </message>
    <message>
        <source>On an SSH host it is [user@]host:path or ssh://[user@]host[:port]/path.</source>
        <translation>Op een SSH-host is het [user@]host:path of ssh://[user@]host[:port]/path.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON weergeven.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Commando’s, elk met een eigen --help:</translation>
    </message>
    <message>
        <source>In S3 it is s3://[profile@]bucket/prefix.</source>
        <translation>In S3 is dat s3://[profile@]bucket/prefix.</translation>
    </message>
</context>
<context>
    <name>ConfigCommands</name>
    <message>
        <source>Validates a training.yaml or a Batch AI job.json, here or on a host. It exits with 1 if there are errors.</source>
        <translation>Valideert een training.yaml of een job.json van Batch AI, hier of op een host. Bij fouten is de exitcode 1.</translation>
    </message>
    <message>
        <source>Writes a training.yaml, and a small train.py unless the folder has a handler. It replaces no file.</source>
        <translation>Schrijft een training.yaml, en een kleine train.py als de map geen handler heeft. Er wordt geen bestand vervangen.</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of training.yaml, for other editors.</source>
        <translation>Geeft het JSON Schema van training.yaml weer, voor andere editors.</translation>
    </message>
    <message>
        <source>Prints a Batch AI job.json as a training.yaml, and warns of what it could not carry over.</source>
        <translation>Geeft een job.json van Batch AI weer als training.yaml, en waarschuwt voor wat niet is overgenomen.</translation>
    </message>
    <message>
        <source>Write to this file, which must be new.</source>
        <translation>Naar dit bestand schrijven; het moet nieuw zijn.</translation>
    </message>
    <message>
        <source>This is no Batch AI job.json.</source>
        <translation>Dit is geen job.json van Batch AI.</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
</context>
<context>
    <name>Connections</name>
    <message>
        <source>This needs a path on this computer or on a host, not a bucket.</source>
        <translation>Hier is een pad op deze computer of op een host nodig, geen bucket.</translation>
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
    <name>Conversion</name>
    <message>
        <source>This is no Batch AI job: it has no “properties”.</source>
        <translation>Dit is geen Batch AI-job: ‘properties’ ontbreekt.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Look for a missing or extra comma, quote or bracket.</source>
        <translation>Dit is geen geldige JSON (%1). Zoek naar een komma, aanhalingsteken of haakje te veel of te weinig.</translation>
    </message>
    <message>
        <source>The job names nothing that Signalbox can run. Give it “customToolkitSettings” with a “commandLine”.</source>
        <translation>De job noemt niets wat Signalbox kan uitvoeren. Voeg ‘customToolkitSettings’ met een ‘commandLine’ toe.</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Put those files in the host’s shared folder, which $AZ_BATCHAI_JOB_MOUNT_ROOT names.</source>
        <translation>‘%1’ is niet overgenomen. Zet die bestanden in de gedeelde map van de host, waar $AZ_BATCHAI_JOB_MOUNT_ROOT naar wijst.</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Add them to the host’s secret variables.</source>
        <translation>‘%1’ is niet overgenomen. Voeg ze toe aan de geheime variabelen van de host.</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Check that the job works without it.</source>
        <translation>‘%1’ is niet overgenomen. Controleer of de job ook zonder werkt.</translation>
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
    <name>Dataset</name>
    <message>
        <source>“%1” is no size. Write it like “200G”.</source>
        <translation>‘%1’ is geen grootte. Schrijf het als ‘200G’.</translation>
    </message>
    <message>
        <source>Say where the dataset is: a folder, host:folder or s3://bucket.</source>
        <translation>Geef aan waar de dataset staat: een map, host:folder of s3://bucket.</translation>
    </message>
    <message>
        <source>A dataset in a bucket cannot be staged as “%1”. Choose one of: %2.</source>
        <translation>Een dataset in een bucket kan niet als ‘%1’ worden klaargezet. Kies uit: %2.</translation>
    </message>
    <message>
        <source>A dataset in a folder cannot be staged as “%1”. Choose one of: %2.</source>
        <translation>Een dataset in een map kan niet als ‘%1’ worden klaargezet. Kies uit: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be an id. Use up to 128 of the letters A to Z, digits and “_.@+-”, and start with a letter or a digit.</source>
        <translation>‘%1’ kan geen id zijn. Gebruik hoogstens 128 van de letters A tot Z, cijfers en ‘_.@+-’, en begin met een letter of cijfer.</translation>
    </message>
</context>
<context>
    <name>DatasetChecks</name>
    <message>
        <source>“%1” and “%2” would share the variable %3, so it is not set. Rename one, or use context.dataset_paths.</source>
        <translation>‘%1’ en ‘%2’ zouden de variabele %3 delen, dus die wordt niet ingesteld. Hernoem er een, of gebruik context.dataset_paths.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write one of: %3.</source>
        <translation>‘%1’ kan niet ‘%2’ zijn. Kies uit: %3.</translation>
    </message>
    <message>
        <source>“%1” has no effect, because “datasets” has no such alias.</source>
        <translation>‘%1’ heeft geen effect, omdat ‘datasets’ die alias niet heeft.</translation>
    </message>
    <message>
        <source>The dataset “%1” is not registered, so the job gets its id but no folder. Add it on the Data page.</source>
        <translation>De dataset ‘%1’ is niet geregistreerd, dus de job krijgt de id maar geen map. Voeg hem toe op de pagina Data.</translation>
    </message>
</context>
<context>
    <name>DatasetCommand</name>
    <message>
        <source>Registers a folder, host:folder or s3://bucket/prefix under an id.</source>
        <translation>Registreert een map, host:folder of s3://bucket/prefix onder een id.</translation>
    </message>
    <message>
        <source>Lists the registered datasets.</source>
        <translation>Toont de geregistreerde datasets.</translation>
    </message>
    <message>
        <source>Forgets an id. Its files and its copies stay.</source>
        <translation>Vergeet een id. De bestanden en kopieën blijven.</translation>
    </message>
    <message>
        <source>Recommends how a dataset should reach a host’s jobs.</source>
        <translation>Adviseert hoe een dataset de jobs van een host moet bereiken.</translation>
    </message>
    <message>
        <source>Copies what has changed to a host’s cache, ahead of any job.</source>
        <translation>Kopieert wat is gewijzigd naar de cache van een host, vóór er een job is.</translation>
    </message>
    <message>
        <source>Shows a host’s cache of datasets, sets its cap, or evicts a copy.</source>
        <translation>Toont de datasetcache van een host, stelt de limiet in of verwijdert een kopie.</translation>
    </message>
    <message>
        <source>Moves a folder to a bucket, and deletes it once the upload is verified.</source>
        <translation>Verplaatst een map naar een bucket, en verwijdert de map zodra de upload is gecontroleerd.</translation>
    </message>
    <message>
        <source>Say what to do with datasets.</source>
        <translation>Geef op wat er met datasets moet gebeuren.</translation>
    </message>
    <message>
        <source>The host. This computer is “local”.</source>
        <translation>De host. Deze computer is ‘local’.</translation>
    </message>
    <message>
        <source>Name the host with --host. This computer is “local”.</source>
        <translation>Geef de host op met --host. Deze computer is ‘local’.</translation>
    </message>
    <message>
        <source>How it reaches jobs: %1. Without this, each launch takes the recommended way.</source>
        <translation>Hoe de dataset bij jobs komt: %1. Standaard kiest elke start de aanbevolen manier.</translation>
    </message>
    <message>
        <source>The most that a mount of it keeps on disk. The default is 10G.</source>
        <translation>Hoeveel een mount ervan hoogstens op schijf bewaart. Standaard 10G.</translation>
    </message>
    <message>
        <source>Replace a dataset that has this id.</source>
        <translation>Een dataset met deze id vervangen.</translation>
    </message>
    <message>
        <source>The folder was not checked. %1</source>
        <translation>De map is niet gecontroleerd. %1</translation>
    </message>
    <message>
        <source>Keep the copy in step with its source until interrupted.</source>
        <translation>De kopie synchroon houden met de bron, tot je het onderbreekt.</translation>
    </message>
    <message>
        <source>How long to rest between looks at the source. The default is 30.</source>
        <translation>Hoelang te wachten tussen controles van de bron. Standaard 30.</translation>
    </message>
    <message>
        <source>--every takes a number of seconds from 0.1, and needs --follow.</source>
        <translation>--every verwacht een aantal seconden vanaf 0.1, en vereist --follow.</translation>
    </message>
    <message>
        <source>Evict the least recently used copies beyond this size, or “none”.</source>
        <translation>Boven deze grootte de langst niet gebruikte kopieën verwijderen, of ‘none’.</translation>
    </message>
    <message>
        <source>Delete the copies of this dataset that no job needs.</source>
        <translation>De kopieën van deze dataset verwijderen die geen job nodig heeft.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln bestand</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation>Niet eerst vragen.</translation>
    </message>
    <message>
        <source>Delete %1 once it is in the bucket?</source>
        <translation>%1 verwijderen zodra het in de bucket staat?</translation>
    </message>
    <message>
        <source>It was not moved. Confirm, or add --yes.</source>
        <translation>Er is niets verplaatst. Bevestig, of voeg --yes toe.</translation>
    </message>
</context>
<context>
    <name>DatasetCopy</name>
    <message>
        <source>%1 is up to date on %2. Nothing was sent.</source>
        <translation>%1 is actueel op %2. Er is niets verzonden.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is on %2, with %Ln file(s). %3 of %4 had to be sent.</source>
        <translation>
            <numerusform>%1 staat op %2, met %Ln bestand. %3 van %4 moest worden verzonden.</numerusform>
            <numerusform>%1 staat op %2, met %Ln bestanden. %3 van %4 moest worden verzonden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>%1 kopiëren</translation>
    </message>
    <message>
        <source>Verifying %1</source>
        <translation>%1 controleren</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>%1 doorlopen</translation>
    </message>
</context>
<context>
    <name>DatasetPlaces</name>
    <message>
        <source>This is a file. Name the folder that holds the dataset.</source>
        <translation>Dit is een bestand. Geef de map met de dataset op.</translation>
    </message>
    <message>
        <source>It is in a bucket already.</source>
        <translation>De dataset staat al in een bucket.</translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>%1 uploaden</translation>
    </message>
    <message>
        <source>It is in the bucket now, but its folder was not deleted. %1</source>
        <translation>De dataset staat nu in de bucket, maar de map is niet verwijderd. %1</translation>
    </message>
    <message>
        <source>This would mix it with the dataset %1. Choose another place.</source>
        <translation>Zo raken de bestanden vermengd met de dataset %1. Kies een andere plek.</translation>
    </message>
</context>
<context>
    <name>DatasetRegistry</name>
    <message>
        <source>No dataset has this id. See signalbox dataset list.</source>
        <translation>Geen dataset heeft deze id. Zie signalbox dataset list.</translation>
    </message>
    <message>
        <source>It is damaged: it has no list of datasets.</source>
        <translation>Het is beschadigd: er staat geen lijst met datasets in.</translation>
    </message>
    <message>
        <source>An earlier one has this id.</source>
        <translation>Een eerdere dataset heeft deze id al.</translation>
    </message>
    <message>
        <source>Dataset %L1 in it is damaged. %2</source>
        <translation>Dataset %L1 erin is beschadigd. %2</translation>
    </message>
    <message>
        <source>This window saves nothing, so it cannot register datasets.</source>
        <translation>Dit venster slaat niets op, dus het kan geen datasets registreren.</translation>
    </message>
    <message>
        <source>A dataset has this id already.</source>
        <translation>Er is al een dataset met deze id.</translation>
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
    <name>EnergyReport</name>
    <message>
        <source>Run</source>
        <translation>Run</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Scope</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Seconden</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Dekking</translation>
    </message>
    <message>
        <source>Mean W</source>
        <translation>Gem. W</translation>
    </message>
    <message>
        <source>Peak W</source>
        <translation>Piek W</translation>
    </message>
    <message>
        <source>no power data</source>
        <translation>geen vermogensgegevens</translation>
    </message>
    <message>
        <source>part of %1</source>
        <translation>deel van %1</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Gives the energy of each run and sensor.</source>
        <translation>Geeft de energie van elke run en sensor.</translation>
    </message>
    <message>
        <source>These logs hold no power data. See signalbox power record.</source>
        <translation>Deze logs bevatten geen vermogensgegevens. Zie signalbox power record.</translation>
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
    <message>
        <source>It exists already, and was left as it is.</source>
        <translation>Het bestaat al en is ongewijzigd gelaten.</translation>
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
    <name>Explanation</name>
    <message>
        <source>Its host cannot be reached, so how it stands is not known.</source>
        <translation>De host is onbereikbaar, dus de status is onbekend.</translation>
    </message>
    <message>
        <source>Loading its logs was cancelled.</source>
        <translation>Het laden van de logs is geannuleerd.</translation>
    </message>
    <message>
        <source>Its logs are being loaded.</source>
        <translation>De logs worden geladen.</translation>
    </message>
    <message>
        <source>Its job has succeeded.</source>
        <translation>De job is geslaagd.</translation>
    </message>
    <message>
        <source>Its job is still running.</source>
        <translation>De job draait nog.</translation>
    </message>
    <message>
        <source>Its trainer has logged the end of training.</source>
        <translation>De trainer heeft het einde van de training gelogd.</translation>
    </message>
    <message>
        <source>Its output says that training is complete.</source>
        <translation>Volgens de uitvoer is de training voltooid.</translation>
    </message>
    <message>
        <source>It was interrupted from the keyboard.</source>
        <translation>De run is met het toetsenbord onderbroken.</translation>
    </message>
    <message>
        <source>It has no metrics, and is no longer written to.</source>
        <translation>De run heeft geen metrics, en er wordt niet meer naar geschreven.</translation>
    </message>
    <message>
        <source>It has logged nothing since %1.</source>
        <translation>Er is niets gelogd sinds %1.</translation>
    </message>
    <message>
        <source>Its output is still being written.</source>
        <translation>Er komt nog uitvoer bij.</translation>
    </message>
    <message>
        <source>Its files do not say whether it has ended, crashed or hung.</source>
        <translation>Uit de bestanden blijkt niet of de run is geëindigd, gecrasht of vastgelopen.</translation>
    </message>
    <message>
        <source>%1 has been NaN since step %2.</source>
        <translation>%1 is NaN sinds stap %2.</translation>
    </message>
    <message>
        <source>%1 has been infinite since step %2.</source>
        <translation>%1 is oneindig sinds stap %2.</translation>
    </message>
    <message>
        <source>%1 rose above %2 at step %3, to %4.</source>
        <translation>%1 steeg bij stap %3 boven %2, naar %4.</translation>
    </message>
    <message>
        <source>%1 fell below %2 at step %3, to %4.</source>
        <translation>%1 daalde bij stap %3 onder %2, naar %4.</translation>
    </message>
    <message>
        <source>%1 has not improved on %2 from step %3 to step %4.</source>
        <translation>%1 is van stap %3 tot stap %4 niet beter geworden dan %2.</translation>
    </message>
    <message>
        <source>%1 has reached %2. The best before was %3.</source>
        <translation>%1 heeft %2 bereikt. De beste waarde was %3.</translation>
    </message>
    <message>
        <source>%1 has been below %2% for ten minutes, while the job holds it.</source>
        <translation>%1 zit al tien minuten onder %2%, terwijl de job hem bezet houdt.</translation>
    </message>
    <message>
        <source>%1 has %2 left of %3.</source>
        <translation>Op %1 is nog %2 van %3 vrij.</translation>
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
        <translation>Standaard csv.</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>Naar dit bestand schrijven.</translation>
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
    <name>Failures</name>
    <message>
        <source>Its settings cannot be used: “%1”. Correct the profile or ssh_config.</source>
        <translation>De instellingen zijn onbruikbaar: ‘%1’. Verbeter het profiel of ssh_config.</translation>
    </message>
    <message>
        <source>The name %1 cannot be found. Check its spelling, and your network or VPN.</source>
        <translation>De naam %1 is niet gevonden. Controleer de spelling en je netwerk of VPN.</translation>
    </message>
    <message>
        <source>%2 cannot be reached on port %1. Check your network or VPN, and whether it needs a jump host.</source>
        <translation>%2 is niet bereikbaar op poort %1. Controleer je netwerk of VPN, en of er een jumphost nodig is.</translation>
    </message>
    <message>
        <source>%2 refuses connections on port %1. Check the port, and that its SSH server is running.</source>
        <translation>%2 weigert verbindingen op poort %1. Controleer de poort, en of de SSH-server draait.</translation>
    </message>
    <message>
        <source>%2 does not answer on port %1. Check that it is switched on, and your network or VPN.</source>
        <translation>%2 antwoordt niet op poort %1. Controleer of de host aanstaat, en je netwerk of VPN.</translation>
    </message>
    <message>
        <source>The connection ended before the login. Check your network, and that the port is SSH’s.</source>
        <translation>De verbinding eindigde vóór het aanmelden. Controleer je netwerk, en of de poort die van SSH is.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>De verbinding is verbroken.</translation>
    </message>
    <message>
        <source>It is not connected.</source>
        <translation>Er is geen verbinding.</translation>
    </message>
    <message>
        <source>It needs OpenSSH’s client, and there is no ssh on this computer. Install openssh-client.</source>
        <translation>De OpenSSH-client is nodig, en op deze computer staat geen ssh. Installeer openssh-client.</translation>
    </message>
    <message>
        <source>libssh2 has no algorithm in common with this host. Choose the transport auto or openssh.</source>
        <translation>libssh2 heeft geen algoritme gemeen met deze host. Kies het transport auto of openssh.</translation>
    </message>
    <message>
        <source>libssh2 cannot use %1. Choose the transport auto or openssh.</source>
        <translation>libssh2 kan %1 niet gebruiken. Kies het transport auto of openssh.</translation>
    </message>
    <message>
        <source>Its host key (%1) was not trusted. Connect again to approve it.</source>
        <translation>De hostsleutel (%1) is niet vertrouwd. Verbind opnieuw om hem goed te keuren.</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown, and there is nobody to approve it. Connect once from a terminal or from the window.</source>
        <translation>De hostsleutel (%1) is onbekend, en niemand kan hem goedkeuren. Verbind één keer vanuit een terminal of het venster.</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown, and StrictHostKeyChecking in ssh_config forbids new ones. Add the key to known_hosts.</source>
        <translation>De hostsleutel (%1) is onbekend, en StrictHostKeyChecking in ssh_config verbiedt nieuwe. Voeg de sleutel toe aan known_hosts.</translation>
    </message>
    <message>
        <source>Its host key has changed: %1 is not the key at %2. Either the host was reinstalled, or someone is intercepting the connection. If its administrator confirms the new key, remove the old one with: %3</source>
        <translation>De hostsleutel is veranderd: %1 is niet de sleutel in %2. De host is opnieuw geïnstalleerd, of iemand onderschept de verbinding. Bevestigt de beheerder de nieuwe sleutel, verwijder de oude dan met: %3</translation>
    </message>
    <message>
        <source>Its host key has been revoked, so someone else may hold it. Tell the host’s administrator.</source>
        <translation>De hostsleutel is ingetrokken, dus iemand anders kan hem hebben. Meld het aan de beheerder van de host.</translation>
    </message>
    <message>
        <source>The key file %1 does not exist. Correct it in the host’s profile.</source>
        <translation>Het sleutelbestand %1 bestaat niet. Verbeter het in het profiel van de host.</translation>
    </message>
    <message>
        <source>The login as %1 was refused. Check the user name and the key, password or code. The host accepts: %2.</source>
        <translation>Aanmelden als %1 is geweigerd. Controleer de gebruikersnaam en de sleutel, het wachtwoord of de code. De host accepteert: %2.</translation>
    </message>
    <message>
        <source>The login was not completed. Connect again to answer its questions.</source>
        <translation>Het aanmelden is niet afgerond. Verbind opnieuw om de vragen te beantwoorden.</translation>
    </message>
    <message>
        <source>The login needs a password, passphrase or code, and there is no terminal to ask on. Add the key to ssh-agent, or run this in a terminal.</source>
        <translation>Voor het aanmelden is een wachtwoord, wachtzin of code nodig, en er is geen terminal om ernaar te vragen. Voeg de sleutel toe aan ssh-agent, of voer dit uit in een terminal.</translation>
    </message>
    <message>
        <source>The login worked, but the account has neither a shell nor SFTP. Try ssh in a terminal.</source>
        <translation>Het aanmelden lukte, maar het account heeft geen shell en geen SFTP. Probeer ssh in een terminal.</translation>
    </message>
    <message>
        <source>The jump host %1 failed.</source>
        <translation>Het ging mis bij jumphost %1.</translation>
    </message>
    <message>
        <source>The jump host %1 cannot reach %2 on port %3 (%4). Check the address as the jump host sees it.</source>
        <translation>Jumphost %1 kan %2 niet bereiken op poort %3 (%4). Controleer het adres zoals de jumphost het ziet.</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown and cannot be recorded. Make known_hosts writable, or add the key to it.</source>
        <translation>De hostsleutel (%1) is onbekend en kan niet worden vastgelegd. Maak known_hosts schrijfbaar of voeg de sleutel eraan toe.</translation>
    </message>
    <message>
        <source>ssh -G ended with status %1</source>
        <translation>ssh -G eindigde met status %1</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>A figure can be at most %L1 pixels wide and high.</source>
        <translation>Een figuur is hoogstens %L1 pixels breed en hoog.</translation>
    </message>
    <message>
        <source>This figure needs a size of at least %L1 × %L2 for its text.</source>
        <translation>Deze figuur moet minstens %L1 × %L2 zijn om de tekst te laten passen.</translation>
    </message>
</context>
<context>
    <name>FigurePainter</name>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (rechts)</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (baseline)</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>en nog %Ln</numerusform>
            <numerusform>en nog %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (kWh)</source>
        <translation>%1 (kWh)</translation>
    </message>
    <message>
        <source>%1 (Wh)</source>
        <translation>%1 (Wh)</translation>
    </message>
</context>
<context>
    <name>FilterParser</name>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Dit haakje sluit niets af.</translation>
    </message>
    <message>
        <source>Conditions go before “%1”.</source>
        <translation>Voorwaarden komen vóór ‘%1’.</translation>
    </message>
    <message>
        <source>Join conditions with “%1” or “%2”.</source>
        <translation>Verbind voorwaarden met ‘%1’ of ‘%2’.</translation>
    </message>
    <message>
        <source>A filter has at most %L1 characters.</source>
        <translation>Een filter heeft hoogstens %L1 tekens.</translation>
    </message>
    <message>
        <source>This quote is not closed.</source>
        <translation>Dit aanhalingsteken wordt niet gesloten.</translation>
    </message>
    <message>
        <source>This is nested more than %L1 levels deep.</source>
        <translation>Dit is meer dan %L1 niveaus diep genest.</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>Dit haakje wordt niet gesloten.</translation>
    </message>
    <message>
        <source>A name or a condition is missing here.</source>
        <translation>Hier ontbreekt een naam of een voorwaarde.</translation>
    </message>
    <message>
        <source>The name of a metric is missing here.</source>
        <translation>Hier ontbreekt de naam van een metric.</translation>
    </message>
    <message>
        <source>The functions are %1. Put a regular expression with brackets in quotes.</source>
        <translation>De functies zijn %1. Zet een reguliere expressie met haakjes tussen aanhalingstekens.</translation>
    </message>
    <message>
        <source>Compare with one of %1</source>
        <translation>Vergelijk met een van deze: %1</translation>
    </message>
    <message>
        <source>A value is missing after “%1”.</source>
        <translation>Na ‘%1’ ontbreekt een waarde.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Dit is geen reguliere expressie: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so compare it with = or ~.</source>
        <translation>‘%1’ is geen getal, dus vergelijk met = of ~.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>‘%1’ is geen getal.</translation>
    </message>
    <message>
        <source>It takes one of: %1.</source>
        <translation>Kies uit: %1.</translation>
    </message>
    <message>
        <source>Say how many runs to keep, as in “%1”.</source>
        <translation>Geef op hoeveel runs je wilt houden, zoals in ‘%1’.</translation>
    </message>
    <message>
        <source>Say what to rank by, as in “%1”.</source>
        <translation>Geef op waarop je wilt rangschikken, zoals in ‘%1’.</translation>
    </message>
</context>
<context>
    <name>Gpu</name>
    <message>
        <source>%1 / %2 GiB</source>
        <translation>%1 / %2 GiB</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Vrij</translation>
    </message>
    <message>
        <source>Held by a hidden process</source>
        <translation>Bezet door een verborgen proces</translation>
    </message>
    <message>
        <source>unknown user</source>
        <translation>onbekende gebruiker</translation>
    </message>
    <message>
        <source>Claimed by a job</source>
        <translation>Gereserveerd door een job</translation>
    </message>
</context>
<context>
    <name>GpuReport</name>
    <message>
        <source>The GPU driver does not answer.</source>
        <translation>De GPU-driver antwoordt niet.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Vrij</translation>
    </message>
    <message>
        <source>Nearly full</source>
        <translation>Bijna vol</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Vol</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>Geen GPU’s</translation>
    </message>
    <message>
        <source>GPUs unknown</source>
        <translation>GPU’s onbekend</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>%Ln vrij</numerusform>
            <numerusform>%Ln vrij</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostCheck</name>
    <message>
        <source>Correct or remove this folder in the host’s profile, or ask for access to it.</source>
        <translation>Verbeter of verwijder deze map in het profiel van de host, of vraag er toegang toe.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbinding</translation>
    </message>
    <message>
        <source>Host key</source>
        <translation>Hostsleutel</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Aanmelden</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Only scalars cross the link: python3 on the host leaves out media.</source>
        <translation>Alleen scalars gaan over de verbinding: python3 op de host laat media weg.</translation>
    </message>
    <message>
        <source>The host has no python3, so media in the logs cross the link too.</source>
        <translation>De host heeft geen python3, dus ook media in de logs gaan over de verbinding.</translation>
    </message>
    <message>
        <source>This account has only SFTP, so media in the logs cross the link too, and GPUs cannot be shown.</source>
        <translation>Dit account heeft alleen SFTP, dus ook media in de logs gaan over de verbinding, en GPU’s zijn niet te zien.</translation>
    </message>
</context>
<context>
    <name>HostCommand</name>
    <message>
        <source>Tests a host step by step, and shows its GPUs.</source>
        <translation>Test een host stap voor stap en toont de GPU’s.</translation>
    </message>
    <message>
        <source>Saves a profile. ADDRESS is [user@]host[:port], or an alias from ssh_config.</source>
        <translation>Slaat een profiel op. ADDRESS is [user@]host[:port] of een alias uit ssh_config.</translation>
    </message>
    <message>
        <source>Which SSH client to use.</source>
        <translation>Welke SSH-client wordt gebruikt.</translation>
    </message>
    <message>
        <source>A private key to try before those of ssh_config.</source>
        <translation>Een privésleutel die vóór die van ssh_config wordt geprobeerd.</translation>
    </message>
    <message>
        <source>A jump host to go through.</source>
        <translation>Een jumphost om via te verbinden.</translation>
    </message>
    <message>
        <source>What queues jobs on the host.</source>
        <translation>Wat op de host jobs in de wachtrij zet.</translation>
    </message>
    <message>
        <source>What runs containers on the host.</source>
        <translation>Wat op de host containers uitvoert.</translation>
    </message>
    <message>
        <source>The folder for jobs on the host.</source>
        <translation>De map voor jobs op de host.</translation>
    </message>
    <message>
        <source>A folder that all the host’s nodes share.</source>
        <translation>Een map die alle nodes van de host delen.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln host(s).</source>
        <translation>
            <numerusform>%Ln host geïmporteerd.</numerusform>
            <numerusform>%Ln hosts geïmporteerd.</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Deze computer</translation>
    </message>
    <message>
        <source>Saves a profile.</source>
        <translation>Slaat een profiel op.</translation>
    </message>
    <message>
        <source>Say what to do with hosts.</source>
        <translation>Geef op wat er met hosts moet gebeuren.</translation>
    </message>
    <message>
        <source>Saves a profile for each host in ssh_config that has none.</source>
        <translation>Slaat een profiel op voor elke host in ssh_config die er nog geen heeft.</translation>
    </message>
    <message>
        <source>Lists the profiles, without connecting.</source>
        <translation>Toont de profielen, zonder te verbinden.</translation>
    </message>
    <message>
        <source>Removes a profile. Nothing on the host changes.</source>
        <translation>Verwijdert een profiel. Op de host verandert niets.</translation>
    </message>
    <message>
        <source>Keeps a secret variable for a host’s jobs.</source>
        <translation>Bewaart een geheime variabele voor de jobs van een host.</translation>
    </message>
    <message>
        <source>A shell line to run before each job, such as “module load cuda”.</source>
        <translation>Een shellregel die vóór elke job wordt uitgevoerd, zoals ‘module load cuda’.</translation>
    </message>
    <message>
        <source>A secret variable for jobs. Its value is asked for at launch.</source>
        <translation>Een geheime variabele voor jobs. De waarde wordt bij het starten gevraagd.</translation>
    </message>
    <message>
        <source>Changes a profile. This computer’s is “local”.</source>
        <translation>Wijzigt een profiel. Dat van deze computer is ‘local’.</translation>
    </message>
    <message>
        <source>%1 per hour</source>
        <translation>%1 per uur</translation>
    </message>
    <message>
        <source>starts and stops</source>
        <translation>start en stopt</translation>
    </message>
    <message>
        <source>Shows a host’s nodes by state, and what they cost.</source>
        <translation>Toont de nodes van een host per status, en wat ze kosten.</translation>
    </message>
    <message>
        <source>Sets how many of a host’s nodes are on.</source>
        <translation>Stelt in hoeveel nodes van een host aan staan.</translation>
    </message>
    <message>
        <source>A label that groups hosts, such as “eu-west”.</source>
        <translation>Een label dat hosts groepeert, zoals ‘eu-west’.</translation>
    </message>
    <message>
        <source>What one node costs per hour, such as “2.50 USD”.</source>
        <translation>Wat één node per uur kost, zoals ‘2.50 USD’.</translation>
    </message>
    <message>
        <source>A shell line that starts a cloud machine, run on this computer.</source>
        <translation>Een shellregel die een cloudmachine start, uitgevoerd op deze computer.</translation>
    </message>
    <message>
        <source>A shell line that stops it, run on this computer.</source>
        <translation>Een shellregel die de machine stopt, uitgevoerd op deze computer.</translation>
    </message>
</context>
<context>
    <name>HostRecorder</name>
    <message>
        <source>Its own sensors need python3, version 3.6 or later. Put one on its PATH.</source>
        <translation>De eigen sensoren van de host hebben python3 nodig, versie 3.6 of later. Zet er een in het PATH.</translation>
    </message>
</context>
<context>
    <name>HostReport</name>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>mislukt</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>niet bereikt</translation>
    </message>
    <message>
        <source>NAME may also be an address, or an alias from ssh_config.</source>
        <translation>NAME mag ook een adres of een alias uit ssh_config zijn.</translation>
    </message>
</context>
<context>
    <name>HostSecretCommand</name>
    <message>
        <source>Keeps a secret variable for the host’s jobs in the keychain. Its value is read from standard input.</source>
        <translation>Bewaart een geheime variabele voor de jobs van de host in de sleutelbos. De waarde komt van de standaardinvoer.</translation>
    </message>
    <message>
        <source>Forget the variable and its value.</source>
        <translation>De variabele en de waarde vergeten.</translation>
    </message>
</context>
<context>
    <name>HostWords</name>
    <message>
        <source>This computer</source>
        <translation>Deze computer</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbonden</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>Antwoordt niet</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Mislukt</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Niet verbonden</translation>
    </message>
</context>
<context>
    <name>HparamsFile</name>
    <message>
        <source>It is larger than the limit of 1 MiB for hyperparameters and was not read.</source>
        <translation>Het bestand is groter dan de limiet van 1 MiB voor hyperparameters en is niet gelezen.</translation>
    </message>
    <message>
        <source>Its hyperparameters were not read: line %1 is not text.</source>
        <translation>De hyperparameters zijn niet gelezen: regel %1 is geen tekst.</translation>
    </message>
    <message>
        <source>It is nested more than %L1 levels deep.</source>
        <translation>De inhoud is meer dan %L1 niveaus diep genest.</translation>
    </message>
    <message>
        <source>It has more than %L1 values.</source>
        <translation>Er staan meer dan %L1 waarden in.</translation>
    </message>
    <message>
        <source>An alias is inside its own anchor.</source>
        <translation>Een alias staat binnen zijn eigen anker.</translation>
    </message>
    <message>
        <source>A second document starts there.</source>
        <translation>Daar begint een tweede document.</translation>
    </message>
    <message>
        <source>Its hyperparameters were not read, because of line %1: %2</source>
        <translation>De hyperparameters zijn niet gelezen, vanwege regel %1: %2</translation>
    </message>
    <message>
        <source>It holds no names with values, so it gives no hyperparameters.</source>
        <translation>Het bestand bevat geen namen met waarden, en dus geen hyperparameters.</translation>
    </message>
    <message>
        <source>Only %L1 hyperparameters are read from a file, with names of up to %L2 characters.</source>
        <translation>Per bestand worden maar %L1 hyperparameters gelezen, met namen van hoogstens %L2 tekens.</translation>
    </message>
</context>
<context>
    <name>Job</name>
    <message>
        <source>Preparing</source>
        <translation>Voorbereiden</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>In wachtrij</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Actief</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Geslaagd</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Mislukt</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Geannuleerd</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Onbekend</translation>
    </message>
    <message>
        <source>Slurm is waiting for resources to become free (%1).</source>
        <translation>Slurm wacht tot er resources vrijkomen (%1).</translation>
    </message>
    <message>
        <source>Other jobs are ahead of it in Slurm’s queue (%1).</source>
        <translation>Andere jobs gaan voor in de wachtrij van Slurm (%1).</translation>
    </message>
    <message>
        <source>It waits in Slurm’s queue.</source>
        <translation>De job staat in de wachtrij van Slurm.</translation>
    </message>
    <message>
        <source>It waits in Slurm’s queue: %1</source>
        <translation>De job staat in de wachtrij van Slurm: %1</translation>
    </message>
    <message>
        <source>It waits for free GPUs, and starts even if Signalbox is closed.</source>
        <translation>De job wacht op vrije GPU’s en start ook als Signalbox gesloten is.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>De job is geannuleerd.</translation>
    </message>
    <message>
        <source>Python raised an exception.</source>
        <translation>Python gaf een exception.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>Het GPU-geheugen was vol.</translation>
    </message>
    <message>
        <source>The system ran out of memory.</source>
        <translation>Het systeemgeheugen was vol.</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>De job eindigde met exitcode %1.</translation>
    </message>
    <message>
        <source>It reached its time limit.</source>
        <translation>De job heeft de tijdslimiet bereikt.</translation>
    </message>
    <message>
        <source>Slurm preempted it for another job.</source>
        <translation>Slurm heeft de job onderbroken voor een andere job.</translation>
    </message>
    <message>
        <source>One of its nodes failed.</source>
        <translation>Een van de nodes is uitgevallen.</translation>
    </message>
    <message>
        <source>Its “prepare” line failed with exit code %1.</source>
        <translation>De regel ‘prepare’ is mislukt met exitcode %1.</translation>
    </message>
    <message>
        <source>The host’s set-up lines failed.</source>
        <translation>De setupregels van de host zijn mislukt.</translation>
    </message>
    <message>
        <source>Its container could not be started.</source>
        <translation>De container kon niet worden gestart.</translation>
    </message>
    <message>
        <source>It could not be started.</source>
        <translation>De job kon niet worden gestart.</translation>
    </message>
    <message>
        <source>Slurm refused it.</source>
        <translation>Slurm heeft de job geweigerd.</translation>
    </message>
    <message>
        <source>Slurm says that it failed.</source>
        <translation>Volgens Slurm is de job mislukt.</translation>
    </message>
    <message>
        <source>The host no longer has as many GPUs as it asks for.</source>
        <translation>De host heeft niet meer zoveel GPU’s als de job vraagt.</translation>
    </message>
    <message>
        <source>The host was restarted before it had finished.</source>
        <translation>De host is herstart voordat de job klaar was.</translation>
    </message>
    <message>
        <source>It belongs to another machine that shares this folder, and that one has gone silent.</source>
        <translation>De job hoort bij een andere machine die deze map deelt, en die laat niets meer van zich horen.</translation>
    </message>
    <message>
        <source>Slurm does not answer.</source>
        <translation>Slurm antwoordt niet.</translation>
    </message>
    <message>
        <source>Its record on the host is damaged.</source>
        <translation>De gegevens van de job op de host zijn beschadigd.</translation>
    </message>
    <message>
        <source>A newer Signalbox launched it.</source>
        <translation>De job is door een nieuwere Signalbox gestart.</translation>
    </message>
    <message>
        <source>Its host cannot be reached. The job goes on without the link.</source>
        <translation>De host is onbereikbaar. De job gaat zonder de verbinding door.</translation>
    </message>
    <message>
        <source>The host has not confirmed the launch. Signalbox finds out when it reaches the host.</source>
        <translation>De host heeft de start niet bevestigd. Signalbox zoekt het uit zodra de host bereikbaar is.</translation>
    </message>
    <message>
        <source>A signal ended it:</source>
        <translation>Een signaal heeft de job beëindigd:</translation>
    </message>
    <message>
        <source>Its processes were killed before they could record why.</source>
        <translation>De processen zijn afgebroken voordat ze de reden konden vastleggen.</translation>
    </message>
    <message>
        <source>Its datasets could not be staged: %1</source>
        <translation>De datasets konden niet worden klaargezet: %1</translation>
    </message>
    <message>
        <source>The disk that holds its folder is full. Make room there, and resume it.</source>
        <translation>De schijf met de map van de job is vol. Maak daar ruimte vrij en hervat de job.</translation>
    </message>
    <message>
        <source>Its folder cannot be read or written.</source>
        <translation>De map van de job kan niet worden gelezen of beschreven.</translation>
    </message>
</context>
<context>
    <name>JobCommand</name>
    <message>
        <source>Lists the jobs on all hosts.</source>
        <translation>Toont de jobs op alle hosts.</translation>
    </message>
    <message>
        <source>Prints a job’s output.</source>
        <translation>Toont de uitvoer van een job.</translation>
    </message>
    <message>
        <source>Waits for a job’s end, and exits with 0 only if it succeeded.</source>
        <translation>Wacht op het einde van een job en sluit alleen met 0 af als die is geslaagd.</translation>
    </message>
    <message>
        <source>Ends all of a job’s processes, gently and then by force.</source>
        <translation>Beëindigt alle processen van een job, eerst netjes en dan geforceerd.</translation>
    </message>
    <message>
        <source>Downloads a job’s results and output into a folder.</source>
        <translation>Downloadt de resultaten en de uitvoer van een job naar een map.</translation>
    </message>
    <message>
        <source>Runs a job that has ended again, in the same result folder.</source>
        <translation>Voert een beëindigde job opnieuw uit, in dezelfde resultatenmap.</translation>
    </message>
    <message>
        <source>Launches a new job from a job’s snapshot, and prints its id.</source>
        <translation>Start een nieuwe job uit de snapshot van een job en toont de id.</translation>
    </message>
    <message>
        <source>Deletes the folder of a job that has ended.</source>
        <translation>Verwijdert de map van een beëindigde job.</translation>
    </message>
    <message>
        <source>Launches a training.yaml or a Batch AI job.json.</source>
        <translation>Start een training.yaml of een job.json van Batch AI.</translation>
    </message>
    <message>
        <source>Say what to do with jobs.</source>
        <translation>Geef op wat er met jobs moet gebeuren.</translation>
    </message>
    <message>
        <source>Signalbox did not launch this job, so it has no snapshot.</source>
        <translation>Signalbox heeft deze job niet gestart, dus er is geen snapshot.</translation>
    </message>
    <message>
        <source>Ask only this host.</source>
        <translation>Alleen deze host raadplegen.</translation>
    </message>
    <message>
        <source>Go on printing until the job ends.</source>
        <translation>Blijven tonen tot de job eindigt.</translation>
    </message>
    <message>
        <source>Return without waiting for the job to end.</source>
        <translation>Niet wachten tot de job eindigt.</translation>
    </message>
    <message>
        <source>%1 had already ended.</source>
        <translation>%1 was al beëindigd.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Downloaden</translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation>Niet eerst vragen.</translation>
    </message>
    <message>
        <source>Delete %1 with the job’s results?</source>
        <translation>%1 met de resultaten van de job verwijderen?</translation>
    </message>
    <message>
        <source>It was not deleted. Confirm, or add --yes.</source>
        <translation>Er is niets verwijderd. Bevestig, of voeg --yes toe.</translation>
    </message>
</context>
<context>
    <name>JobFinder</name>
    <message>
        <source>There is no job with this id. See signalbox job list.</source>
        <translation>Er is geen job met deze id. Zie signalbox job list.</translation>
    </message>
    <message>
        <source>Several clusters have a job with this id.</source>
        <translation>Meerdere clusters hebben een job met deze id.</translation>
    </message>
</context>
<context>
    <name>JobFollower</name>
    <message>
        <source>Signalbox keeps trying.</source>
        <translation>Signalbox blijft het proberen.</translation>
    </message>
    <message>
        <source>The host no longer has this job.</source>
        <translation>De host heeft deze job niet meer.</translation>
    </message>
</context>
<context>
    <name>JobHost</name>
    <message>
        <source>Signalbox’s script on the host ended with exit code %1: %2</source>
        <translation>Het script van Signalbox op de host eindigde met exitcode %1: %2</translation>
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
    <name>Key</name>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>What the job is called in lists and in the name of its folder.</source>
        <translation>Hoe de job heet in lijsten en in de naam van zijn map.</translation>
    </message>
    <message>
        <source>Handler</source>
        <translation>Handler</translation>
    </message>
    <message>
        <source>The function to call, as module:function. A module alone runs as a script.</source>
        <translation>De aan te roepen functie, als module:functie. Een module alleen draait als script.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>The container image, the path of a .sif file, or “none” to run on the host itself.</source>
        <translation>De containerimage, het pad van een .sif-bestand, of ‘none’ om op de host zelf te draaien.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Omgeving</translation>
    </message>
    <message>
        <source>The job’s environment variables. Values are passed as typed.</source>
        <translation>De omgevingsvariabelen van de job. Waarden worden doorgegeven zoals ze zijn getypt.</translation>
    </message>
    <message>
        <source>The deprecated name of “environment”. It is ignored where that is set.</source>
        <translation>De verouderde naam van ‘environment’. Wordt genegeerd als dat is ingesteld.</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datasets</translation>
    </message>
    <message>
        <source>Aliases and the ids of their datasets. The handler finds them in context.datasets.</source>
        <translation>Aliassen en de id’s van hun datasets. De handler vindt ze in context.datasets.</translation>
    </message>
    <message>
        <source>Left out of the upload</source>
        <translation>Niet uploaden</translation>
    </message>
    <message>
        <source>Paths from the project’s folder, or globs, that are not uploaded.</source>
        <translation>Paden vanaf de projectmap, of globs, die niet worden geüpload.</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instancetype</translation>
    </message>
    <message>
        <source>ABEJA’s kind of machine. It gives the number of GPUs unless “launch” does.</source>
        <translation>Het machinetype van ABEJA. Het bepaalt het aantal GPU’s, tenzij ‘launch’ dat doet.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Where and how the job runs. ABEJA’s tool ignores it.</source>
        <translation>Waar en hoe de job draait. De tool van ABEJA negeert dit.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The name of the host to run on.</source>
        <translation>De naam van de host waarop de job draait.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>The group that the job is listed in. The default is its name.</source>
        <translation>De groep waarin de job staat. Standaard is dat zijn naam.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>How many machines to use. More than one needs Slurm.</source>
        <translation>Hoeveel machines er worden gebruikt. Voor meer dan één is Slurm nodig.</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPU’s per node</translation>
    </message>
    <message>
        <source>A number, or “all”. The default is 1 where the host has GPUs, and otherwise 0.</source>
        <translation>Een getal, of ‘all’. Standaard 1 als de host GPU’s heeft, en anders 0.</translation>
    </message>
    <message>
        <source>CPUs per node</source>
        <translation>CPU’s per node</translation>
    </message>
    <message>
        <source>How many processor cores the job asks for on each node.</source>
        <translation>Hoeveel processorkernen de job op elke node vraagt.</translation>
    </message>
    <message>
        <source>Memory per node</source>
        <translation>Geheugen per node</translation>
    </message>
    <message>
        <source>How much memory the job asks for on each node, in K, M, G or T.</source>
        <translation>Hoeveel geheugen de job op elke node vraagt, in K, M, G of T.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Variables with lists of values. Each combination becomes one job.</source>
        <translation>Variabelen met lijsten van waarden. Elke combinatie wordt één job.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Prioriteit</translation>
    </message>
    <message>
        <source>Which of your waiting jobs starts first.</source>
        <translation>Welke van je wachtende jobs het eerst start.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tijdslimiet</translation>
    </message>
    <message>
        <source>How long the job may run, in d, h, m and s, or as hours:minutes:seconds.</source>
        <translation>Hoelang de job mag draaien, in d, h, m en s, of als uren:minuten:seconden.</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>Toolkit</translation>
    </message>
    <message>
        <source>How the job’s processes are started and told about each other.</source>
        <translation>Hoe de processen van de job worden gestart en elkaar vinden.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commando</translation>
    </message>
    <message>
        <source>A shell line to run in place of the handler.</source>
        <translation>Een shellregel die in plaats van de handler wordt uitgevoerd.</translation>
    </message>
    <message>
        <source>Config file</source>
        <translation>Configbestand</translation>
    </message>
    <message>
        <source>A BrainScript file for CNTK to run in place of the handler.</source>
        <translation>Een BrainScript-bestand dat CNTK in plaats van de handler uitvoert.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumenten</translation>
    </message>
    <message>
        <source>Shell words to put after the command, the config file or the script.</source>
        <translation>Shellargumenten die na het commando, het configbestand of het script komen.</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Voorbereiding</translation>
    </message>
    <message>
        <source>A shell line that runs first on every node. If it fails, the job fails.</source>
        <translation>Een shellregel die eerst op elke node draait. Mislukt die, dan mislukt de job.</translation>
    </message>
    <message>
        <source>Parameter servers</source>
        <translation>Parameterservers</translation>
    </message>
    <message>
        <source>How many of TensorFlow’s parameter servers run beside the workers.</source>
        <translation>Hoeveel parameterservers van TensorFlow naast de workers draaien.</translation>
    </message>
    <message>
        <source>Their arguments</source>
        <translation>Hun argumenten</translation>
    </message>
    <message>
        <source>What parameter servers get in place of “arguments”.</source>
        <translation>Wat parameterservers krijgen in plaats van ‘arguments’.</translation>
    </message>
    <message>
        <source>Input folders</source>
        <translation>Invoermappen</translation>
    </message>
    <message>
        <source>Folders on the host. The job finds each in SIGNALBOX_INPUT_&lt;ID&gt;.</source>
        <translation>Mappen op de host. De job vindt elke map in SIGNALBOX_INPUT_&lt;ID&gt;.</translation>
    </message>
    <message>
        <source>Output folders</source>
        <translation>Uitvoermappen</translation>
    </message>
    <message>
        <source>Folders to make, under the result folder unless absolute. The job finds each in SIGNALBOX_OUTPUT_&lt;ID&gt;.</source>
        <translation>Aan te maken mappen, onder de resultatenmap tenzij het pad absoluut is. De job vindt elke map in SIGNALBOX_OUTPUT_&lt;ID&gt;.</translation>
    </message>
    <message>
        <source>Output path</source>
        <translation>Uitvoerpad</translation>
    </message>
    <message>
        <source>The folder for what the job prints. The default is the job’s own.</source>
        <translation>De map voor wat de job print. Standaard is dat zijn eigen map.</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>What sbatch is told on a cluster. Other hosts ignore it.</source>
        <translation>Wat sbatch op een cluster meekrijgt. Andere hosts negeren dit.</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partitie</translation>
    </message>
    <message>
        <source>The partition to queue in.</source>
        <translation>De partitie waarin de job in de wachtrij komt.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Account</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>Het account waarop wordt afgerekend.</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>The quality of service to ask for.</source>
        <translation>De gevraagde quality of service.</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Constraint</translation>
    </message>
    <message>
        <source>The features that the nodes must have.</source>
        <translation>De features die de nodes moeten hebben.</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU-type</translation>
    </message>
    <message>
        <source>The kind of GPU, as the cluster names it.</source>
        <translation>Het soort GPU, zoals het cluster het noemt.</translation>
    </message>
    <message>
        <source>Further options</source>
        <translation>Overige opties</translation>
    </message>
    <message>
        <source>More options for sbatch.</source>
        <translation>Meer opties voor sbatch.</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Staging</translation>
    </message>
    <message>
        <source>How the dataset of each alias reaches the job, in place of its registered way.</source>
        <translation>Hoe de dataset van elke alias de job bereikt, in plaats van de geregistreerde manier.</translation>
    </message>
</context>
<context>
    <name>KeyChecks</name>
    <message>
        <source>“%1” has no effect here. Move it to the start of the line.</source>
        <translation>‘%1’ heeft hier geen effect. Zet het aan het begin van de regel.</translation>
    </message>
    <message>
        <source>“%1” has no effect here. Move it under “%2”.</source>
        <translation>‘%1’ heeft hier geen effect. Zet het onder ‘%2’.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown and has no effect. The nearest known key is “%2”.</source>
        <translation>De sleutel ‘%1’ is onbekend en heeft geen effect. ‘%2’ lijkt er het meest op.</translation>
    </message>
    <message>
        <source>“%1” takes names with values. Write it like “%2”.</source>
        <translation>‘%1’ verwacht namen met waarden. Schrijf het als ‘%2’.</translation>
    </message>
    <message>
        <source>“%1” takes one value, not a list or a map. Write it like “%2”.</source>
        <translation>‘%1’ verwacht één waarde, geen lijst of mapping. Schrijf het als ‘%2’.</translation>
    </message>
    <message>
        <source>The name must be text, and YAML does not read this as text. Put it in quotes.</source>
        <translation>De naam moet tekst zijn, en YAML leest dit niet als tekst. Zet het tussen aanhalingstekens.</translation>
    </message>
    <message>
        <source>“%1” is no handler. Write a dotted module, a colon and a function: “%2”.</source>
        <translation>‘%1’ is geen handler. Schrijf een module met punten, een dubbele punt en een functie: ‘%2’.</translation>
    </message>
    <message>
        <source>“%1” is no image. Write [registry/]name[:tag] with the name in lower case, a .sif path, or “none”.</source>
        <translation>‘%1’ is geen image. Schrijf [registry/]name[:tag] met de naam in kleine letters, een .sif-pad of ‘none’.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write one of: %3.</source>
        <translation>‘%1’ kan niet ‘%2’ zijn. Kies uit: %3.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write it like “%3”.</source>
        <translation>‘%1’ kan niet ‘%2’ zijn. Schrijf het als ‘%3’.</translation>
    </message>
    <message>
        <source>This must be one value, not a list or a map. If it is text, put it in quotes.</source>
        <translation>Dit moet één waarde zijn, geen lijst of mapping. Is het tekst, zet het dan tussen aanhalingstekens.</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>Quotes toevoegen</translation>
    </message>
    <message>
        <source>No program can be given a null character. Remove it.</source>
        <translation>Geen enkel programma kan een nulteken ontvangen. Verwijder het.</translation>
    </message>
    <message>
        <source>“%1” takes a list. Write it like “%2”.</source>
        <translation>‘%1’ verwacht een lijst. Schrijf het als ‘%2’.</translation>
    </message>
    <message>
        <source>This leaves nothing out. Write a path inside the project’s folder.</source>
        <translation>Dit sluit niets uit. Schrijf een pad binnen de projectmap.</translation>
    </message>
    <message>
        <source>“%1” has no value. Write it like “%2”.</source>
        <translation>‘%1’ heeft geen waarde. Schrijf het als ‘%2’.</translation>
    </message>
    <message>
        <source>This sweep has more than %L1 combinations. Give it fewer values.</source>
        <translation>Deze sweep heeft meer dan %L1 combinaties. Gebruik minder waarden.</translation>
    </message>
    <message>
        <source>“%1” cannot be an alias. Use the letters A to Z, digits, “_” and “-”, and start with a letter.</source>
        <translation>‘%1’ kan geen alias zijn. Gebruik de letters A tot en met Z, cijfers, ‘_’ en ‘-’, en begin met een letter.</translation>
    </message>
    <message>
        <source>“%1” cannot name a variable. Use the letters A to Z, digits and “_”, and start with a letter.</source>
        <translation>‘%1’ kan geen variabelenaam zijn. Gebruik de letters A tot en met Z, cijfers en ‘_’, en begin met een letter.</translation>
    </message>
    <message>
        <source>Signalbox sets %1 itself, and its value wins. Remove this one, or choose another name.</source>
        <translation>Signalbox stelt %1 zelf in, en die waarde gaat voor. Verwijder deze of kies een andere naam.</translation>
    </message>
    <message>
        <source>“!” brings nothing back here. List only what is to be left out.</source>
        <translation>‘!’ haalt hier niets terug. Noem alleen wat weggelaten moet worden.</translation>
    </message>
    <message>
        <source>Write “/” between folders, not “\”.</source>
        <translation>Schrijf ‘/’ tussen mappen, niet ‘\’.</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Its folder does not hold the handler’s module, %1.</source>
        <translation>De map bevat de module van de handler niet: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln bestand</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) ignored</source>
        <translation>
            <numerusform>%Ln pad genegeerd</numerusform>
            <numerusform>%Ln paden genegeerd</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not known whether %1 was launched. The list of jobs will tell once the host is back.</source>
        <translation>Het is onbekend of %1 is gestart. De lijst met jobs laat het zien zodra de host terug is.</translation>
    </message>
</context>
<context>
    <name>LaunchPlan</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>en nog %Ln</numerusform>
            <numerusform>en nog %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln job</numerusform>
            <numerusform>%Ln jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commando</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>Alleen CPU</translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU’s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s), each: %1</source>
        <translation>
            <numerusform>%Ln node: %1</numerusform>
            <numerusform>%Ln nodes, elk: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) will wait for GPUs.</source>
        <translation>
            <numerusform>%Ln job gaat op GPU’s wachten.</numerusform>
            <numerusform>%Ln jobs gaan op GPU’s wachten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variabelen</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>Also set</source>
        <translation>Ook ingesteld</translation>
    </message>
    <message>
        <source>This host has Slurm, but its profile has no scheduler, so the job would run on the login node itself.</source>
        <translation>Deze host heeft Slurm, maar het profiel heeft geen scheduler, dus de job zou op de loginnode zelf draaien.</translation>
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
    <message>
        <source>%1: The connection was lost. Trying again for a minute…</source>
        <translation>%1: De verbinding is verbroken. Signalbox probeert het nog een minuut…</translation>
    </message>
    <message>
        <source>Offline: these are the cached points of %1, from %2.</source>
        <translation>Offline: dit zijn de punten van %1 uit de cache, van %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) had not been read to the end.</source>
        <translation>
            <numerusform>%Ln bestand was niet tot het einde gelezen.</numerusform>
            <numerusform>%Ln bestanden waren niet tot het einde gelezen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Location</name>
    <message>
        <source>A key cannot be part of the address. Put it in a storage profile.</source>
        <translation>Een sleutel kan geen deel van het adres zijn. Zet hem in een opslagprofiel.</translation>
    </message>
    <message>
        <source>It names no bucket. Write s3://BUCKET/PREFIX.</source>
        <translation>Er staat geen bucket in. Schrijf s3://BUCKET/PREFIX.</translation>
    </message>
    <message>
        <source>A prefix cannot have “.” or “..” as a part.</source>
        <translation>Een prefix kan geen ‘.’ of ‘..’ als onderdeel hebben.</translation>
    </message>
    <message>
        <source>Only folders and files on this computer, on SSH hosts or in S3 buckets can be opened.</source>
        <translation>Alleen mappen en bestanden op deze computer, op SSH-hosts of in S3-buckets kunnen worden geopend.</translation>
    </message>
</context>
<context>
    <name>LogCache</name>
    <message>
        <source>Nothing is kept</source>
        <translation>Er wordt niets bewaard</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 van %2</translation>
    </message>
    <message>
        <source>The disk is full, so logs from hosts are not cached. They are read again at the next start.</source>
        <translation>De schijf is vol, dus logs van hosts komen niet in de cache. Bij de volgende start worden ze opnieuw gelezen.</translation>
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
    <name>NodesCommand</name>
    <message>
        <source>Let Slurm stop busy nodes once their jobs have ended.</source>
        <translation>Slurm bezette nodes laten stoppen zodra hun jobs zijn geëindigd.</translation>
    </message>
    <message>
        <source>End these jobs if they are in the way, whoever they belong to.</source>
        <translation>Deze jobs beëindigen als ze in de weg staan, van wie ze ook zijn.</translation>
    </message>
    <message>
        <source>NODES is a whole number, 0 or more.</source>
        <translation>NODES is een geheel getal, 0 of meer.</translation>
    </message>
    <message>
        <source>Give either --after-jobs or --end-jobs.</source>
        <translation>Geef óf --after-jobs óf --end-jobs op.</translation>
    </message>
    <message>
        <source>--after-jobs needs a host whose scheduler is Slurm.</source>
        <translation>--after-jobs vereist een host met Slurm als scheduler.</translation>
    </message>
    <message>
        <source>Nothing has changed, because of the jobs above. Add --after-jobs to let them finish first, or --end-jobs %1 to cancel them.</source>
        <translation>Er is niets veranderd, vanwege de jobs hierboven. Voeg --after-jobs toe om ze eerst te laten eindigen, of --end-jobs %1 om ze te annuleren.</translation>
    </message>
    <message>
        <source>The machine was not stopped, because that would end whatever runs on it. Add --end-jobs %1 to stop it anyway.</source>
        <translation>De machine is niet gestopt, want dat beëindigt alles wat erop draait. Voeg --end-jobs %1 toe om toch te stoppen.</translation>
    </message>
    <message>
        <source>NODES may be 0, and is 0 or 1 for a single machine. If jobs are in the way, it names them and changes nothing.</source>
        <translation>NODES mag 0 zijn, en is 0 of 1 voor één machine. Staan er jobs in de weg, dan worden die genoemd en verandert er niets.</translation>
    </message>
</context>
<context>
    <name>NotesFile</name>
    <message>
        <source>It is damaged at “%1”. It is left as it is, and changes are not saved.</source>
        <translation>Het bestand is beschadigd bij ‘%1’. Het blijft zoals het is en wijzigingen worden niet opgeslagen.</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1&#xa0;d</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1&#xa0;u</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1&#xa0;min</translation>
    </message>
</context>
<context>
    <name>OutputLink</name>
    <message>
        <source>Choose the run’s output file</source>
        <translation>Kies het uitvoerbestand van de run</translation>
    </message>
    <message>
        <source>Lin&amp;k to an output file…</source>
        <translation>Aan een uitvoerbestand ko&amp;ppelen…</translation>
    </message>
</context>
<context>
    <name>Parsing</name>
    <message>
        <source>A second document starts here. Keep one job in each file.</source>
        <translation>Hier begint een tweede document. Houd het bij één job per bestand.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>This is nested more than %L1 levels deep. Make it flatter.</source>
        <translation>Dit is meer dan %L1 niveaus diep genest. Maak het platter.</translation>
    </message>
    <message>
        <source>With its aliases written out, the file has more than %L1 nodes or 8 MiB of text. Make it smaller.</source>
        <translation>Met uitgeschreven aliassen heeft het bestand meer dan %L1 nodes of 8 MiB tekst. Maak het kleiner.</translation>
    </message>
    <message>
        <source>This alias is inside its own anchor, which makes a cycle. Write the value out.</source>
        <translation>Deze alias staat binnen zijn eigen anker, wat een cyclus geeft. Schrijf de waarde uit.</translation>
    </message>
    <message>
        <source>This line is not indented like its neighbours. Line it up with them.</source>
        <translation>Deze regel springt anders in dan de regels eromheen. Lijn hem ermee uit.</translation>
    </message>
    <message>
        <source>Line it up</source>
        <translation>Uitlijnen</translation>
    </message>
    <message>
        <source>No anchor above has this name. Set one with &amp;, or put the text in quotes.</source>
        <translation>Hierboven staat geen anker met deze naam. Maak er een met &amp; of zet de tekst tussen aanhalingstekens.</translation>
    </message>
    <message>
        <source>In double quotes a backslash starts an escape. Double it, or use single quotes.</source>
        <translation>Tussen dubbele aanhalingstekens begint een backslash een escape. Verdubbel hem of gebruik enkele aanhalingstekens.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). If it is text, put all of it in quotes.</source>
        <translation>Dit is geen geldige YAML (%1). Is het tekst, zet het dan helemaal tussen aanhalingstekens.</translation>
    </message>
    <message>
        <source>“%1” is already set on line %2. Keep one of them.</source>
        <translation>‘%1’ is al ingesteld op regel %2. Houd er één over.</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>Deze verwijderen</translation>
    </message>
    <message>
        <source>“&lt;&lt;” takes a map or a list of maps, as in “&lt;&lt;: *base”.</source>
        <translation>‘&lt;&lt;’ verwacht een mapping of een lijst van mappings, zoals in ‘&lt;&lt;: *base’.</translation>
    </message>
</context>
<context>
    <name>PatternDialog</name>
    <message>
        <source>Group runs by a pattern</source>
        <translation>Runs groeperen op patroon</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groeperen</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Reguliere expressie</translation>
    </message>
    <message>
        <source>Runs are grouped by what the parentheses capture in their names.</source>
        <translation>Runs worden gegroepeerd op het deel van hun naam dat tussen de haakjes valt.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groepen</translation>
    </message>
    <message>
        <source>At character %L1: %2</source>
        <translation>Bij teken %L1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) will not be in a group.</source>
        <translation>
            <numerusform>%Ln run valt in geen enkele groep.</numerusform>
            <numerusform>%Ln runs vallen in geen enkele groep.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlotCommand</name>
    <message>
        <source>No point has a place on this x axis.</source>
        <translation>Geen enkel punt past op deze x-as.</translation>
    </message>
    <message>
        <source>No run is named “%1”. signalbox summary lists the names.</source>
        <translation>Er is geen run met de naam ‘%1’. signalbox summary toont de namen.</translation>
    </message>
    <message>
        <source>No run falls into a group. signalbox summary --json lists names and hyperparameters.</source>
        <translation>Geen enkele run valt in een groep. signalbox summary --json toont namen en hyperparameters.</translation>
    </message>
    <message>
        <source>None of the chosen runs has a tag that matches --tag.</source>
        <translation>Geen van de gekozen runs heeft een tag die aan --tag voldoet.</translation>
    </message>
    <message>
        <source>None of the chosen runs has a tag that matches --right.</source>
        <translation>Geen van de gekozen runs heeft een tag die aan --right voldoet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tag(s) match, and this figure takes at most %1. Narrow --tag.</source>
        <translation>
            <numerusform>%Ln tag voldoet, en in deze figuur passen er hoogstens %1. Maak --tag specifieker.</numerusform>
            <numerusform>%Ln tags voldoen, en in deze figuur passen er hoogstens %1. Maak --tag specifieker.</numerusform>
        </translation>
    </message>
    <message>
        <source>Character %L1 of the filter: %2</source>
        <translation>Teken %L1 van het filter: %2</translation>
    </message>
</context>
<context>
    <name>PlotOptions</name>
    <message>
        <source>Saves a figure with a panel for each tag, axis titles and a legend.</source>
        <translation>Slaat een figuur op met een paneel per tag, astitels en een legenda.</translation>
    </message>
    <message>
        <source>The tags in which this regular expression is found.</source>
        <translation>De tags waarin deze reguliere expressie voorkomt.</translation>
    </message>
    <message>
        <source>Where to save it. The name ends in .pdf, .svg or .png.</source>
        <translation>Waar de figuur wordt opgeslagen. De naam eindigt op .pdf, .svg of .png.</translation>
    </message>
    <message>
        <source>Only runs in whose name this regular expression is found.</source>
        <translation>Alleen runs met een naam waarin deze reguliere expressie voorkomt.</translation>
    </message>
    <message>
        <source>Only runs that pass this filter, such as “lr &lt; 1e-3”.</source>
        <translation>Alleen runs die aan dit filter voldoen, zoals ‘lr &lt; 1e-3’.</translation>
    </message>
    <message>
        <source>Draw all the tags in one panel.</source>
        <translation>Alle tags in één paneel tekenen.</translation>
    </message>
    <message>
        <source>Overlay these tags too, on a second y axis.</source>
        <translation>Ook deze tags tekenen, op een tweede y-as.</translation>
    </message>
    <message>
        <source>The x axis. The default is step.</source>
        <translation>De x-as. Standaard step.</translation>
    </message>
    <message>
        <source>What the energy axis counts.</source>
        <translation>Wat de energie-as meetelt.</translation>
    </message>
    <message>
        <source>Make the x axis logarithmic.</source>
        <translation>De x-as logaritmisch maken.</translation>
    </message>
    <message>
        <source>Make the y axes logarithmic.</source>
        <translation>De y-assen logaritmisch maken.</translation>
    </message>
    <message>
        <source>The ends of the x axis. Either may be left out.</source>
        <translation>De grenzen van de x-as. Elk van beide mag ontbreken.</translation>
    </message>
    <message>
        <source>The ends of the y axis.</source>
        <translation>De grenzen van de y-as.</translation>
    </message>
    <message>
        <source>The ends of the second y axis.</source>
        <translation>De grenzen van de tweede y-as.</translation>
    </message>
    <message>
        <source>Fit the y axis to the middle 90% of the values.</source>
        <translation>De y-as afstemmen op de middelste 90% van de waarden.</translation>
    </message>
    <message>
        <source>The weight of the moving average. The default is 0.</source>
        <translation>Het gewicht van het voortschrijdend gemiddelde. Standaard 0.</translation>
    </message>
    <message>
        <source>Draw runs that agree in these hyperparameters as one line.</source>
        <translation>Runs met dezelfde waarden voor deze hyperparameters als één lijn tekenen.</translation>
    </message>
    <message>
        <source>Group runs by what this regular expression captures in their names.</source>
        <translation>Runs groeperen op wat deze reguliere expressie uit hun naam haalt.</translation>
    </message>
    <message>
        <source>Group runs whose names differ only in the seed.</source>
        <translation>Runs groeperen waarvan de naam alleen in de seed verschilt.</translation>
    </message>
    <message>
        <source>The line of a group. The default is mean.</source>
        <translation>De lijn van een groep. Standaard mean.</translation>
    </message>
    <message>
        <source>The band of a group. The default is deviation.</source>
        <translation>De band van een groep. Standaard deviation.</translation>
    </message>
    <message>
        <source>Draw differences from the run with this name.</source>
        <translation>Verschillen met de run met deze naam tekenen.</translation>
    </message>
    <message>
        <source>In pixels, millimetres or inches. The default for one panel is 160x100mm.</source>
        <translation>In pixels, millimeters of inches. Standaard 160x100mm voor één paneel.</translation>
    </message>
    <message>
        <source>The resolution of a PNG. The default for millimetres and inches is 300.</source>
        <translation>De resolutie van een PNG. Standaard 300 bij millimeters en inches.</translation>
    </message>
    <message>
        <source>A title above the figure.</source>
        <translation>Een titel boven de figuur.</translation>
    </message>
    <message>
        <source>In place of the x axis’s own title.</source>
        <translation>Een eigen titel voor de x-as.</translation>
    </message>
    <message>
        <source>In place of the y axis’s own title.</source>
        <translation>Een eigen titel voor de y-as.</translation>
    </message>
    <message>
        <source>The colours. The default is light.</source>
        <translation>De kleuren. Standaard light.</translation>
    </message>
    <message>
        <source>Choose the tags with --tag RE.</source>
        <translation>Kies de tags met --tag RE.</translation>
    </message>
    <message>
        <source>Give only one of --group-by, --group-pattern and --group-seeds.</source>
        <translation>Geef maar één van --group-by, --group-pattern en --group-seeds op.</translation>
    </message>
    <message>
        <source>Name the figure with -o FILE.pdf, FILE.svg or FILE.png.</source>
        <translation>Geef de figuur een naam met -o FILE.pdf, FILE.svg of FILE.png.</translation>
    </message>
    <message>
        <source>--dpi takes a number from 48 to 1200.</source>
        <translation>--dpi verwacht een getal van 48 tot 1200.</translation>
    </message>
    <message>
        <source>--size takes a size such as 1200x800, 85x60mm or 3.3x2.4in.</source>
        <translation>--size verwacht een grootte zoals 1200x800, 85x60mm of 3.3x2.4in.</translation>
    </message>
    <message>
        <source>Wall time cannot be logarithmic.</source>
        <translation>Kloktijd kan niet logaritmisch zijn.</translation>
    </message>
    <message>
        <source>--smoothing takes a weight from 0 to %1.</source>
        <translation>--smoothing verwacht een gewicht van 0 tot %1.</translation>
    </message>
    <message>
        <source>--%1 takes MIN:MAX, with MIN below MAX, and both above 0 on a log axis.</source>
        <translation>--%1 verwacht MIN:MAX, met MIN kleiner dan MAX, en op een log-as beide groter dan 0.</translation>
    </message>
    <message>
        <source>In place of the second y axis’s own title.</source>
        <translation>Een eigen titel voor de tweede y-as.</translation>
    </message>
    <message>
        <source>In place of the line that names the statistic and the smoothing.</source>
        <translation>Een eigen tekst voor de regel die de statistiek en de smoothing noemt.</translation>
    </message>
</context>
<context>
    <name>PowerBoardRows</name>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3, and was skipped.</source>
        <translation>Regel %1 is overgeslagen: het aantal cellen is %L2, terwijl de kopregel er %L3 heeft.</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because its Time_elapsed is missing or goes back.</source>
        <translation>Regel %1 is overgeslagen, omdat Time_elapsed ontbreekt of terugloopt.</translation>
    </message>
    <message>
        <source>It has no header with the columns Sensor_Reading and Time_elapsed, as PowerBoard writes.</source>
        <translation>Er is geen kopregel met de kolommen Sensor_Reading en Time_elapsed, zoals PowerBoard die schrijft.</translation>
    </message>
</context>
<context>
    <name>PowerCommand</name>
    <message>
        <source>If they work, keep the BMC, the sensor and --sudo in the host’s profile.</source>
        <translation>Als ze werken, de BMC, de sensor en --sudo in het profiel van de host bewaren.</translation>
    </message>
    <message>
        <source>There is no such sensor.</source>
        <translation>Die sensor bestaat niet.</translation>
    </message>
    <message>
        <source>No such recording is running. See signalbox power list.</source>
        <translation>Die meting loopt niet. Zie signalbox power list.</translation>
    </message>
    <message>
        <source>Records power into a run’s folder.</source>
        <translation>Legt het vermogen vast in de map van een run.</translation>
    </message>
    <message>
        <source>Say what to do about power.</source>
        <translation>Geef op wat power moet doen.</translation>
    </message>
    <message>
        <source>Reads each power sensor once, and says why others cannot be read.</source>
        <translation>Leest elke vermogenssensor één keer, en zegt waarom andere niet te lezen zijn.</translation>
    </message>
    <message>
        <source>Lists the recordings that are running on a host.</source>
        <translation>Toont de metingen die op een host lopen.</translation>
    </message>
    <message>
        <source>Stops a recording.</source>
        <translation>Stopt een meting.</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>geen meetwaarde</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>wordt vastgelegd</translation>
    </message>
</context>
<context>
    <name>PowerRecord</name>
    <message>
        <source>Records power into DIR as event files: for a time, around a command, or until interrupted.</source>
        <translation>Legt het vermogen in DIR vast als eventbestanden: een tijd lang, tijdens een commando, of tot je het onderbreekt.</translation>
    </message>
    <message>
        <source>The run’s folder, on the host that is measured.</source>
        <translation>De map van de run, op de host die wordt gemeten.</translation>
    </message>
    <message>
        <source>The run’s GPUs, such as 0,1, or all or none. The default is all.</source>
        <translation>De GPU’s van de run, zoals 0,1, of all of none. Standaard all.</translation>
    </message>
    <message>
        <source>Seconds between samples. The default is 1.</source>
        <translation>Seconden tussen meetpunten. Standaard 1.</translation>
    </message>
    <message>
        <source>Stop after this many seconds.</source>
        <translation>Na zoveel seconden stoppen.</translation>
    </message>
    <message>
        <source>Print the recording’s id and leave it running. A BMC cannot be read that way.</source>
        <translation>De id van de meting tonen en die laten lopen. Een BMC is zo niet te lezen.</translation>
    </message>
    <message>
        <source>Name the folder with -o DIR.</source>
        <translation>Geef de map op met -o DIR.</translation>
    </message>
    <message>
        <source>--interval takes seconds from %1 to %2.</source>
        <translation>--interval verwacht seconden van %1 tot %2.</translation>
    </message>
    <message>
        <source>--duration takes a positive number of seconds.</source>
        <translation>--duration verwacht een positief aantal seconden.</translation>
    </message>
    <message>
        <source>-- takes a command, and goes with neither --duration nor --detach.</source>
        <translation>-- verwacht een commando, en gaat niet samen met --duration of --detach.</translation>
    </message>
    <message>
        <source>%1: There is no such program.</source>
        <translation>%1: Dat programma bestaat niet.</translation>
    </message>
    <message>
        <source>A BMC is read by this command, so --detach cannot record it.</source>
        <translation>Dit commando leest de BMC zelf, dus --detach kan die niet vastleggen.</translation>
    </message>
    <message>
        <source>Recording into %1: %2</source>
        <translation>Vastleggen in %1: %2</translation>
    </message>
    <message>
        <source>The recording %1 may still be running. See signalbox power stop.</source>
        <translation>De meting %1 loopt mogelijk nog. Zie signalbox power stop.</translation>
    </message>
</context>
<context>
    <name>PowerSurvey</name>
    <message>
        <source>IPMI: neither FreeIPMI’s tools nor ipmitool is installed. Install one, or name the BMC in the host’s profile.</source>
        <translation>IPMI: de tools van FreeIPMI en ipmitool ontbreken. Installeer een van beide, of geef de BMC op in het profiel van de host.</translation>
    </message>
    <message>
        <source>IPMI: /dev/ipmi0 is missing or needs root. Load the module ipmi_devintf and allow sudo in the host’s profile, or name the BMC there.</source>
        <translation>IPMI: /dev/ipmi0 ontbreekt of vereist root. Laad de module ipmi_devintf en sta sudo toe in het profiel van de host, of geef daar de BMC op.</translation>
    </message>
    <message>
        <source>IPMI: the BMC gives neither DCMI power nor a sensor in watts. Switch on power monitoring in its settings.</source>
        <translation>IPMI: de BMC geeft geen DCMI-vermogen en geen sensor in watt. Zet vermogensbewaking aan in de instellingen ervan.</translation>
    </message>
    <message>
        <source>GPUs: neither nvidia-smi nor rocm-smi is there. They come with the GPU’s driver.</source>
        <translation>GPU’s: er is geen nvidia-smi of rocm-smi. Ze horen bij de GPU-driver.</translation>
    </message>
    <message>
        <source>GPUs: the driver gives no power reading. Check that nvidia-smi or rocm-smi shows watts.</source>
        <translation>GPU’s: de driver geeft geen vermogen door. Controleer of nvidia-smi of rocm-smi een wattage toont.</translation>
    </message>
    <message>
        <source>RAPL: only root can read its counters. An administrator can allow it with: chmod a+r /sys/class/powercap/intel-rapl:*/energy_uj</source>
        <translation>RAPL: alleen root kan de tellers lezen. Een beheerder kan het toestaan met: chmod a+r /sys/class/powercap/intel-rapl:*/energy_uj</translation>
    </message>
    <message>
        <source>RAPL: there are no counters in /sys/class/powercap. They need the module intel_rapl_msr, and virtual machines have none.</source>
        <translation>RAPL: er zijn geen tellers in /sys/class/powercap. Ze vereisen de module intel_rapl_msr, en virtuele machines hebben ze niet.</translation>
    </message>
    <message>
        <source>hwmon: its power meter cannot be read. Ask an administrator for read access to it in /sys/class/hwmon.</source>
        <translation>hwmon: de vermogensmeter is niet te lezen. Vraag een beheerder om leestoegang in /sys/class/hwmon.</translation>
    </message>
    <message>
        <source>hwmon: there is no power meter for the whole node. Some servers have one with the module acpi_power_meter.</source>
        <translation>hwmon: er is geen vermogensmeter voor de hele node. Sommige servers hebben er een met de module acpi_power_meter.</translation>
    </message>
    <message>
        <source>Its password is needed. Enter it when asked, or set SIGNALBOX_BMC_PASSWORD.</source>
        <translation>Het wachtwoord is nodig. Voer het in als erom wordt gevraagd, of stel SIGNALBOX_BMC_PASSWORD in.</translation>
    </message>
    <message>
        <source>It has not answered yet, and is recorded as soon as it does.</source>
        <translation>Nog geen antwoord; het vastleggen begint zodra dat er is.</translation>
    </message>
    <message>
        <source>IPMI: none of its sensors is known to measure the whole node. Pick one.</source>
        <translation>IPMI: van geen enkele sensor is bekend dat die de hele node meet. Kies er een.</translation>
    </message>
</context>
<context>
    <name>PowerTarget</name>
    <message>
        <source>A profile or an address. The default is this computer.</source>
        <translation>Een profiel of een adres. Standaard deze computer.</translation>
    </message>
    <message>
        <source>The host’s BMC, which this computer reads over the LAN.</source>
        <translation>De BMC van de host, die deze computer via het LAN leest.</translation>
    </message>
    <message>
        <source>Its password comes from SIGNALBOX_BMC_PASSWORD, the keychain or a prompt.</source>
        <translation>Het wachtwoord komt uit SIGNALBOX_BMC_PASSWORD of de sleutelbos, of wordt gevraagd.</translation>
    </message>
    <message>
        <source>The sensor that stands for the whole node.</source>
        <translation>De sensor die voor de hele node staat.</translation>
    </message>
    <message>
        <source>Run the host’s IPMI tools with sudo -n.</source>
        <translation>De IPMI-tools van de host met sudo -n uitvoeren.</translation>
    </message>
</context>
<context>
    <name>Price</name>
    <message>
        <source>An hourly price is a number, with a currency if you like, such as 2.50 USD.</source>
        <translation>Een uurprijs is een getal, desgewenst met een valuta, zoals 2.50 USD.</translation>
    </message>
    <message>
        <source>The comma in this price could mark decimals or thousands. Use a point, or leave it out.</source>
        <translation>De komma in deze prijs kan decimalen of duizendtallen aangeven. Gebruik een punt, of laat de komma weg.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Error</source>
        <translation>Fout</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Waarschuwing</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Opmerking</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>‘%1’ gebruiken</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln fout</numerusform>
            <numerusform>%Ln fouten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln waarschuwing</numerusform>
            <numerusform>%Ln waarschuwingen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln opmerking</numerusform>
            <numerusform>%Ln opmerkingen</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Geen problemen</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>Give the host’s address.</source>
        <translation>Geef het adres van de host op.</translation>
    </message>
    <message>
        <source>A name has 1 to 64 characters, starts with a letter or a digit, and has no colon or slash.</source>
        <translation>Een naam heeft 1 tot 64 tekens, begint met een letter of cijfer en bevat geen dubbele punt of schuine streep.</translation>
    </message>
    <message>
        <source>A BMC’s address is host or host:port.</source>
        <translation>Het adres van een BMC is host of host:port.</translation>
    </message>
    <message>
        <source>Give only the names of secret variables, such as HF_TOKEN. Their values are asked for.</source>
        <translation>Geef alleen de namen van geheime variabelen op, zoals HF_TOKEN. De waarden worden gevraagd.</translation>
    </message>
    <message>
        <source>Start and stop commands are for a single remote machine without a scheduler.</source>
        <translation>Start- en stopcommando’s zijn voor één externe machine zonder scheduler.</translation>
    </message>
    <message>
        <source>Give both a start and a stop command, or neither.</source>
        <translation>Geef zowel een start- als een stopcommando op, of geen van beide.</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>There is already a host with this name.</source>
        <translation>Er is al een host met deze naam.</translation>
    </message>
    <message>
        <source>This computer cannot be removed.</source>
        <translation>Deze computer kan niet worden verwijderd.</translation>
    </message>
    <message>
        <source>There is no host with this name. See signalbox host list.</source>
        <translation>Er is geen host met deze naam. Zie signalbox host list.</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>The project has more than %L1 files and folders. Add its data to “ignores”.</source>
        <translation>Het project heeft meer dan %L1 bestanden en mappen. Voeg de data toe aan ‘ignores’.</translation>
    </message>
</context>
<context>
    <name>Prospect</name>
    <message>
        <source>this computer</source>
        <translation>deze computer</translation>
    </message>
    <message>
        <source>The host has no rclone, so it cannot mount the bucket.</source>
        <translation>De host heeft geen rclone en kan de bucket dus niet mounten.</translation>
    </message>
    <message>
        <source>The host has no usable FUSE (fusermount and /dev/fuse), so it cannot mount the bucket.</source>
        <translation>De host heeft geen bruikbare FUSE (fusermount en /dev/fuse) en kan de bucket dus niet mounten.</translation>
    </message>
    <message>
        <source>Docker cannot read a mount unless the host’s /etc/fuse.conf has user_allow_other.</source>
        <translation>Docker kan een mount alleen lezen als /etc/fuse.conf van de host user_allow_other bevat.</translation>
    </message>
    <message>
        <source>The host already reaches it, so a copy would only take space.</source>
        <translation>De host kan er al bij, dus een kopie zou alleen ruimte kosten.</translation>
    </message>
    <message>
        <source>The host has a copy.</source>
        <translation>De host heeft een kopie.</translation>
    </message>
    <message>
        <source>It is on another machine. If it cannot fit, move it to a bucket and tier it.</source>
        <translation>De dataset staat op een andere machine. Past die niet, verplaats hem dan naar een bucket en kies ‘Op aanvraag’.</translation>
    </message>
    <message>
        <source>It is on another machine, and later jobs can use the same copy.</source>
        <translation>De dataset staat op een andere machine, en latere jobs kunnen dezelfde kopie gebruiken.</translation>
    </message>
    <message>
        <source>A copy would take more than half of the %1 that the cache has room for.</source>
        <translation>Een kopie zou meer dan de helft innemen van de %1 waar de cache plaats voor heeft.</translation>
    </message>
    <message>
        <source>It fits easily, and a copy reads faster than a bucket.</source>
        <translation>De dataset past ruim, en een kopie leest sneller dan een bucket.</translation>
    </message>
    <message>
        <source>The dataset %1 cannot be tiered. %2 Stage it as “copy” instead.</source>
        <translation>De dataset %1 kan niet op aanvraag worden opgehaald. %2 Zet hem klaar als ‘copy’.</translation>
    </message>
    <message>
        <source>The folder of the dataset %1 does not exist: %2</source>
        <translation>De map van de dataset %1 bestaat niet: %2</translation>
    </message>
    <message>
        <source>The host does not reach the dataset %1 at %2. Stage it as “copy” instead.</source>
        <translation>De host kan niet bij de dataset %1 op %2. Zet hem klaar als ‘copy’.</translation>
    </message>
    <message>
        <source>The job gets a clone by reflink, which takes no space until it is changed.</source>
        <translation>De job krijgt een kloon via reflink, die geen ruimte kost tot hij wordt gewijzigd.</translation>
    </message>
    <message>
        <source>The job gets a full copy to change, since the file system makes no reflinks here.</source>
        <translation>De job krijgt een volledige kopie om te wijzigen, omdat het bestandssysteem hier geen reflinks maakt.</translation>
    </message>
    <message>
        <source>Files are fetched when first read, into a cache of at most %1.</source>
        <translation>Bestanden worden bij het eerste lezen opgehaald, in een cache van hoogstens %1.</translation>
    </message>
    <message>
        <source>Already there. Nothing to send.</source>
        <translation>Staat er al. Niets te verzenden.</translation>
    </message>
    <message>
        <source>%1 to send. The rest is already there.</source>
        <translation>%1 te verzenden. De rest staat er al.</translation>
    </message>
    <message>
        <source>%1 to send.</source>
        <translation>%1 te verzenden.</translation>
    </message>
    <message>
        <source>To make room, these leave the cache: %1.</source>
        <translation>Om ruimte te maken gaan deze uit de cache: %1.</translation>
    </message>
    <message>
        <source>More than %1</source>
        <translation>Meer dan %1</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 vrij</translation>
    </message>
    <message>
        <source>%1 free on %2</source>
        <translation>%1 vrij op %2</translation>
    </message>
    <message>
        <source>%1 in a bucket</source>
        <translation>%1 in een bucket</translation>
    </message>
    <message>
        <source>%1 on this computer</source>
        <translation>%1 op deze computer</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 op %2</translation>
    </message>
    <message>
        <source>Recommended: %1. %2</source>
        <translation>Aanbevolen: %1. %2</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message>
        <source>%1 W</source>
        <translation>%1&#xa0;W</translation>
    </message>
    <message>
        <source>%1 kWh</source>
        <translation>%1&#xa0;kWh</translation>
    </message>
    <message>
        <source>%1 Wh</source>
        <translation>%1&#xa0;Wh</translation>
    </message>
    <message>
        <source>%1 kJ</source>
        <translation>%1&#xa0;kJ</translation>
    </message>
    <message>
        <source>%1 J</source>
        <translation>%1&#xa0;J</translation>
    </message>
    <message>
        <source>%1%2</source>
        <comment>a currency sign and an amount</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1&#xa0;kg</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1&#xa0;g</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>%1 has a key that this computer has not seen before. Trust it only if the fingerprint is the one that the host’s administrator gives.</source>
        <translation>%1 heeft een sleutel die deze computer nog niet kent. Vertrouw hem alleen als de vingerafdruk dezelfde is als die van de beheerder van de host.</translation>
    </message>
    <message>
        <source>That was refused. Enter the password for %1 again.</source>
        <translation>Dat is geweigerd. Voer het wachtwoord voor %1 opnieuw in.</translation>
    </message>
    <message>
        <source>Enter the password for %1.</source>
        <translation>Voer het wachtwoord voor %1 in.</translation>
    </message>
    <message>
        <source>That was wrong. Enter the passphrase for the key %1 again.</source>
        <translation>Dat was onjuist. Voer de wachtzin voor de sleutel %1 opnieuw in.</translation>
    </message>
    <message>
        <source>Enter the passphrase for the key %1.</source>
        <translation>Voer de wachtzin voor de sleutel %1 in.</translation>
    </message>
    <message>
        <source>That was refused. %1 asks again:</source>
        <translation>Dat is geweigerd. %1 vraagt opnieuw:</translation>
    </message>
    <message>
        <source>%1 asks:</source>
        <translation>%1 vraagt:</translation>
    </message>
    <message>
        <source>Signalbox is connecting to %1.</source>
        <translation>Signalbox maakt verbinding met %1.</translation>
    </message>
    <message>
        <source>Enter the value of %1 for jobs on %2.</source>
        <translation>Voer de waarde van %1 in voor jobs op %2.</translation>
    </message>
    <message>
        <source>That was refused. Enter the secret of the key %1 for the storage profile %2 again.</source>
        <translation>Dat is geweigerd. Voer het secret van de sleutel %1 voor het opslagprofiel %2 opnieuw in.</translation>
    </message>
    <message>
        <source>Enter the secret of the key %1 for the storage profile %2.</source>
        <translation>Voer het secret van de sleutel %1 voor het opslagprofiel %2 in.</translation>
    </message>
</context>
<context>
    <name>QuitQuestion</name>
    <message>
        <source>A BMC is being recorded, and that ends if Signalbox quits. The other sensors go on being recorded.</source>
        <translation>Er loopt een BMC-meting, en die stopt als je Signalbox afsluit. De andere sensoren blijven meten.</translation>
    </message>
    <message>
        <source>A job is being launched, and may not start if Signalbox quits now.</source>
        <translation>Er wordt een job gestart, en dat lukt misschien niet als je Signalbox nu afsluit.</translation>
    </message>
    <message>
        <source>Files are being copied, and that stops if Signalbox quits.</source>
        <translation>Er worden bestanden gekopieerd, en dat stopt als je Signalbox afsluit.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Afsluiten</translation>
    </message>
</context>
<context>
    <name>Rclone</name>
    <message>
        <source>S3 needs rclone, which is not installed on this computer. Install the package rclone.</source>
        <translation>S3 heeft rclone nodig, en dat is niet op deze computer geïnstalleerd. Installeer het pakket rclone.</translation>
    </message>
    <message>
        <source>%1 refused the service credentials.</source>
        <translation>%1 heeft de servicecredentials geweigerd.</translation>
    </message>
    <message>
        <source>%1 refused the secret of the key %2.</source>
        <translation>%1 heeft het secret van de sleutel %2 geweigerd.</translation>
    </message>
    <message>
        <source>%1 does not know the key, or it has expired.</source>
        <translation>%1 kent de sleutel niet, of die is verlopen.</translation>
    </message>
    <message>
        <source>The machine has no service credentials: no AWS variables, ~/.aws/credentials or role.</source>
        <translation>De machine heeft geen servicecredentials: geen AWS-variabelen, ~/.aws/credentials of rol.</translation>
    </message>
    <message>
        <source>%1 refused the request, because the clocks differ too much.</source>
        <translation>%1 heeft het verzoek geweigerd, omdat de klokken te veel verschillen.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted. SSL_CERT_FILE can name its authority.</source>
        <translation>Het certificaat van %1 wordt niet vertrouwd. Met SSL_CERT_FILE geef je de CA op.</translation>
    </message>
    <message>
        <source>%1 does not use TLS. Start the endpoint with http://.</source>
        <translation>%1 gebruikt geen TLS. Begin het endpoint met http://.</translation>
    </message>
    <message>
        <source>%1 does not allow these credentials to do that.</source>
        <translation>%1 staat dat met deze credentials niet toe.</translation>
    </message>
    <message>
        <source>Another account already has a bucket of that name.</source>
        <translation>Een ander account heeft al een bucket met die naam.</translation>
    </message>
    <message>
        <source>The bucket is in another region than the one that is set.</source>
        <translation>De bucket staat in een andere regio dan is ingesteld.</translation>
    </message>
    <message>
        <source>%1 has no such bucket.</source>
        <translation>%1 heeft die bucket niet.</translation>
    </message>
    <message>
        <source>%1 refused the connection.</source>
        <translation>%1 heeft de verbinding geweigerd.</translation>
    </message>
    <message>
        <source>The name of %1 cannot be found.</source>
        <translation>De naam van %1 kan niet worden gevonden.</translation>
    </message>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1 antwoordt niet.</translation>
    </message>
    <message>
        <source>rclone failed: %1</source>
        <translation>rclone is mislukt: %1</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>There is no such sensor. See signalbox power sensors.</source>
        <translation>Die sensor bestaat niet. Zie signalbox power sensors.</translation>
    </message>
    <message>
        <source>There is no usable source of power readings, so nothing was started.</source>
        <translation>Er is geen bruikbare bron van vermogensmetingen, dus er is niets gestart.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Set the image to “none” to run on the host itself.</source>
        <translation>Zet de image op ‘none’ om op de host zelf te draaien.</translation>
    </message>
    <message>
        <source>Choose a runtime in the host’s profile (it has %1), or set the image to “none” to run on the host itself.</source>
        <translation>Kies een runtime in het profiel van de host (die heeft %1), of zet de image op ‘none’ om op de host zelf te draaien.</translation>
    </message>
    <message>
        <source>There is no job %1.</source>
        <translation>Er is geen job %1.</translation>
    </message>
    <message>
        <source>The record of the job %1 is damaged: %2</source>
        <translation>De gegevens van de job %1 zijn beschadigd: %2</translation>
    </message>
    <message>
        <source>A newer Signalbox launched the job %1, so this one leaves it alone.</source>
        <translation>De job %1 is door een nieuwere Signalbox gestart, dus deze versie blijft ervan af.</translation>
    </message>
    <message>
        <source>The job %1 has not ended. Cancel it first.</source>
        <translation>De job %1 is niet beëindigd. Annuleer hem eerst.</translation>
    </message>
    <message>
        <source>The job %1 ran with the scheduler “%2”, which the host’s profile no longer has.</source>
        <translation>De job %1 draaide met de scheduler ‘%2’, die het profiel van de host niet meer heeft.</translation>
    </message>
    <message>
        <source>Part of the upload has gone missing on the host. Launch again.</source>
        <translation>Een deel van de upload is op de host verdwenen. Start opnieuw.</translation>
    </message>
    <message>
        <source>The project could not be unpacked: %1</source>
        <translation>Het project kon niet worden uitgepakt: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>‘%1’ kan niet de naam van een variabele zijn.</translation>
    </message>
    <message>
        <source>The value of “%1” cannot be used.</source>
        <translation>De waarde van ‘%1’ is onbruikbaar.</translation>
    </message>
    <message>
        <source>The profile’s set-up lines failed with exit code %1: %2</source>
        <translation>De setupregels van het profiel zijn mislukt met exitcode %1: %2</translation>
    </message>
    <message>
        <source>Slurm’s %1 was not found. Load it in the profile’s set-up lines, or choose no scheduler.</source>
        <translation>%1 van Slurm is niet gevonden. Laad het in de setupregels van het profiel, of kies geen scheduler.</translation>
    </message>
    <message>
        <source>Slurm’s %1 failed: %2</source>
        <translation>%1 van Slurm is mislukt: %2</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>Slurm heeft de job geweigerd: %1</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”. It has %2.</source>
        <translation>Het cluster heeft geen partitie ‘%1’. Het heeft %2.</translation>
    </message>
    <message>
        <source>The job has no handler, command or config file to run.</source>
        <translation>De job heeft geen handler, commando of configbestand om uit te voeren.</translation>
    </message>
    <message>
        <source>A quote in “%1” is not closed.</source>
        <translation>Een aanhalingsteken in ‘%1’ is niet gesloten.</translation>
    </message>
    <message>
        <source>The path %1 uses the variable %2, which is not set.</source>
        <translation>Het pad %1 gebruikt de variabele %2, die niet is ingesteld.</translation>
    </message>
    <message>
        <source>The job uses %1. Give the host’s profile a shared folder for it.</source>
        <translation>De job gebruikt %1. Geef het profiel van de host daarvoor een gedeelde map.</translation>
    </message>
    <message>
        <source>The work folder %1 cannot be written to.</source>
        <translation>Er kan niet naar de werkmap %1 worden geschreven.</translation>
    </message>
    <message>
        <source>The shared folder %1 does not exist.</source>
        <translation>De gedeelde map %1 bestaat niet.</translation>
    </message>
    <message>
        <source>The config file %1 does not exist.</source>
        <translation>Het configbestand %1 bestaat niet.</translation>
    </message>
    <message>
        <source>The image %1 does not exist.</source>
        <translation>De image %1 bestaat niet.</translation>
    </message>
    <message>
        <source>A container cannot mount %1, because its path has a colon or a comma.</source>
        <translation>Een container kan %1 niet mounten, omdat het pad een dubbele punt of een komma bevat.</translation>
    </message>
    <message>
        <source>The input folder %1 does not exist: %2</source>
        <translation>De invoermap %1 bestaat niet: %2</translation>
    </message>
    <message>
        <source>The folder of the dataset %1 does not exist: %2</source>
        <translation>De map van de dataset %1 bestaat niet: %2</translation>
    </message>
    <message>
        <source>The output folder %1 cannot be written to.</source>
        <translation>Er kan niet naar de uitvoermap %1 worden geschreven.</translation>
    </message>
    <message>
        <source>Nodes: the job asks for %1, and the cluster has %2.</source>
        <translation>Nodes: de job vraagt er %1, en het cluster heeft er %2.</translation>
    </message>
    <message>
        <source>GPUs per node: the job asks for %1, and the host has %2.</source>
        <translation>GPU’s per node: de job vraagt er %1, en de host heeft er %2.</translation>
    </message>
    <message>
        <source>CPUs per node: the job asks for %1, and the host has %2.</source>
        <translation>CPU’s per node: de job vraagt er %1, en de host heeft er %2.</translation>
    </message>
    <message>
        <source>Memory per node: the job asks for %1, and the host has %2.</source>
        <translation>Geheugen per node: de job vraagt %1, en de host heeft %2.</translation>
    </message>
    <message>
        <source>More than one node needs a host whose scheduler is Slurm.</source>
        <translation>Voor meer dan één node is een host met Slurm als scheduler nodig.</translation>
    </message>
    <message>
        <source>The job needs %1 in %2, and only %3 is free.</source>
        <translation>De job heeft %1 nodig in %2, en er is maar %3 vrij.</translation>
    </message>
    <message>
        <source>The image %1 needs a container runtime, and the host’s profile has none.</source>
        <translation>De image %1 heeft een containerruntime nodig, en het profiel van de host heeft er geen.</translation>
    </message>
    <message>
        <source>The container runtime %1 was not found.</source>
        <translation>De containerruntime %1 is niet gevonden.</translation>
    </message>
    <message>
        <source>Jobs need python3, version 3.6 or later, and the host has none on its PATH.</source>
        <translation>Jobs hebben python3 nodig, versie 3.6 of later, en de host heeft dat niet in zijn PATH.</translation>
    </message>
    <message>
        <source>The toolkit %1 needs %2, which was not found. Use an image, or load it in the profile’s set-up lines.</source>
        <translation>De toolkit %1 heeft %2 nodig, en dat is niet gevonden. Gebruik een image, of laad het in de setupregels van het profiel.</translation>
    </message>
    <message>
        <source>The host could not do it: %1</source>
        <translation>Het is de host niet gelukt: %1</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Try again once nothing writes to it.</source>
        <translation>%1 is gewijzigd tijdens het lezen. Probeer het opnieuw als er niets meer naar schrijft.</translation>
    </message>
    <message>
        <source>What arrived of the dataset %1 differs from what was sent.</source>
        <translation>Wat van de dataset %1 is aangekomen, verschilt van wat is verzonden.</translation>
    </message>
    <message>
        <source>Another copy of the dataset %1 got in the way. Try again.</source>
        <translation>Een andere kopie van de dataset %1 zat in de weg. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>There are no objects below s3://%1.</source>
        <translation>Er staan geen objecten onder s3://%1.</translation>
    </message>
    <message>
        <source>The link %1 leads nowhere. Mend it or remove it.</source>
        <translation>De link %1 leidt nergens heen. Herstel of verwijder hem.</translation>
    </message>
    <message>
        <source>The object “%1” cannot be a file in a folder.</source>
        <translation>Het object ‘%1’ kan geen bestand in een map zijn.</translation>
    </message>
    <message>
        <source>rclone was not found. Install it, or load it in the profile’s set-up lines.</source>
        <translation>rclone is niet gevonden. Installeer het, of laad het in de setupregels van het profiel.</translation>
    </message>
    <message>
        <source>The dataset %1 needs %2 in %3, and only %4 can be freed.</source>
        <translation>De dataset %1 heeft %2 nodig in %3, en er kan maar %4 worden vrijgemaakt.</translation>
    </message>
    <message>
        <source>The dataset %1 needs %2. The cache’s cap is %3, of which jobs hold %4. Raise the cap.</source>
        <translation>De dataset %1 heeft %2 nodig. De limiet van de cache is %3, waarvan jobs %4 vasthouden. Verhoog de limiet.</translation>
    </message>
    <message>
        <source>%1 is damaged. Mend it or delete it.</source>
        <translation>%1 is beschadigd. Herstel of verwijder het.</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote %1, so this one leaves the cache alone.</source>
        <translation>%1 is door een nieuwere Signalbox geschreven, dus deze versie blijft van de cache af.</translation>
    </message>
    <message>
        <source>The cache has no copy of %1.</source>
        <translation>De cache heeft geen kopie van %1.</translation>
    </message>
    <message>
        <source>The copy of %1 is being made, or is kept for a launch.</source>
        <translation>De kopie van %1 wordt gemaakt, of wordt vastgehouden voor een start.</translation>
    </message>
    <message>
        <source>Jobs that have not ended use the dataset: %1.</source>
        <translation>Jobs die niet zijn geëindigd gebruiken de dataset: %1.</translation>
    </message>
    <message>
        <source>%1 holds the home folder or the work folder, so it is not moved.</source>
        <translation>%1 bevat de persoonlijke map of de werkmap, en wordt dus niet verplaatst.</translation>
    </message>
    <message>
        <source>The dataset %1 shares files with it, so it is not moved.</source>
        <translation>De dataset %1 deelt er bestanden mee, dus hij wordt niet verplaatst.</translation>
    </message>
    <message>
        <source>A bucket cannot keep %1, which is a link or a special file, or has a name that is not plain text.</source>
        <translation>Een bucket kan %1 niet bewaren: het is een link of een speciaal bestand, of de naam is geen gewone tekst.</translation>
    </message>
    <message>
        <source>%1 holds no files.</source>
        <translation>%1 bevat geen bestanden.</translation>
    </message>
    <message>
        <source>That place in the bucket holds other files, such as %1. Choose an empty one.</source>
        <translation>Op die plek in de bucket staan andere bestanden, zoals %1. Kies een lege.</translation>
    </message>
    <message>
        <source>%1 in the bucket differs from the file, so nothing was deleted.</source>
        <translation>%1 in de bucket verschilt van het bestand, dus er is niets verwijderd.</translation>
    </message>
    <message>
        <source>%1 may be the bucket itself under another name, so it is not moved. Register the bucket’s address instead.</source>
        <translation>%1 is misschien de bucket zelf onder een andere naam, dus die wordt niet verplaatst. Registreer het adres van de bucket.</translation>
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
    <message>
        <source>a value is longer than the limit of %L1 MiB</source>
        <translation>een waarde is langer dan de limiet van %L1&#xa0;MiB</translation>
    </message>
</context>
<context>
    <name>RunChoice</name>
    <message>
        <source>Only the runs that this filter keeps, as in the window.</source>
        <translation>Alleen de runs die aan dit filter voldoen, zoals in het venster.</translation>
    </message>
    <message>
        <source>Print the table of the Runs page as CSV.</source>
        <translation>De tabel van de pagina Runs als CSV weergeven.</translation>
    </message>
    <message>
        <source>A column of that table: last(TAG), min(TAG) or max(TAG). It may be repeated.</source>
        <translation>Een kolom van die tabel: last(TAG), min(TAG) of max(TAG). Mag worden herhaald.</translation>
    </message>
    <message>
        <source>Leave out the columns that are the same for all runs.</source>
        <translation>De kolommen weglaten die voor alle runs gelijk zijn.</translation>
    </message>
    <message>
        <source>Give --csv or --json, not both.</source>
        <translation>Geef --csv of --json op, niet allebei.</translation>
    </message>
    <message>
        <source>--metric and --differing need --csv.</source>
        <translation>--metric en --differing vereisen --csv.</translation>
    </message>
    <message>
        <source>Character %L1 of the filter: %2</source>
        <translation>Teken %L1 van het filter: %2</translation>
    </message>
    <message>
        <source>No run has the tag “%1”.</source>
        <translation>Geen enkele run heeft de tag ‘%1’.</translation>
    </message>
</context>
<context>
    <name>RunField</name>
    <message>
        <source>Run</source>
        <translation>Run</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Stappen</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duur</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Bijgewerkt</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Met ster</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Gearchiveerd</translation>
    </message>
    <message>
        <source>%1 (last)</source>
        <translation>%1 (laatste)</translation>
    </message>
    <message>
        <source>%1 (lowest)</source>
        <translation>%1 (laagste)</translation>
    </message>
    <message>
        <source>%1 (highest)</source>
        <translation>%1 (hoogste)</translation>
    </message>
</context>
<context>
    <name>RunFilter</name>
    <message>
        <source>No name has this text, and it is not a regular expression: %1.</source>
        <translation>Geen enkele naam bevat deze tekst, en het is geen reguliere expressie: %1.</translation>
    </message>
    <message>
        <source>“%1” may be “%2” or “%3”. Type the whole name.</source>
        <translation>‘%1’ kan ‘%2’ of ‘%3’ zijn. Typ de hele naam.</translation>
    </message>
    <message>
        <source>No run has “%1”. Did you mean “%2”?</source>
        <translation>Geen enkele run heeft ‘%1’. Bedoel je ‘%2’?</translation>
    </message>
    <message>
        <source>No run has “%1”.</source>
        <translation>Geen enkele run heeft ‘%1’.</translation>
    </message>
    <message>
        <source>No run has “%1” in its name. For a condition, go on as in “%2”.</source>
        <translation>Geen enkele run heeft ‘%1’ in de naam. Schrijf een voorwaarde als ‘%2’.</translation>
    </message>
</context>
<context>
    <name>RunPlotScene</name>
    <message>
        <source>Choose a metric.</source>
        <translation>Kies een metric.</translation>
    </message>
    <message>
        <source>These runs differ in no hyperparameter.</source>
        <translation>Deze runs hebben dezelfde hyperparameters.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) without these values are left out.</source>
        <translation>
            <numerusform>%Ln run zonder deze waarden is weggelaten.</numerusform>
            <numerusform>%Ln runs zonder deze waarden zijn weggelaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No shown run has these values.</source>
        <translation>Geen enkele getoonde run heeft deze waarden.</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %Ln more hyperparameter(s). Hide columns to make room.</source>
        <translation>
            <numerusform>Er is geen ruimte voor nog %Ln hyperparameter. Verberg kolommen om ruimte te maken.</numerusform>
            <numerusform>Er is geen ruimte voor nog %Ln hyperparameters. Verberg kolommen om ruimte te maken.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunState</name>
    <message>
        <source>Running</source>
        <translation>Actief</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Voltooid</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Mislukt</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Gedivergeerd</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Vastgelopen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestopt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Onbekend</translation>
    </message>
</context>
<context>
    <name>Scaler</name>
    <message>
        <source>This host cannot be scaled. Its profile needs Slurm as its scheduler, or a start and a stop command.</source>
        <translation>Deze host kan niet worden geschaald. Het profiel heeft Slurm als scheduler nodig, of een start- en een stopcommando.</translation>
    </message>
    <message>
        <source>A single machine scales to 0 or 1.</source>
        <translation>Eén machine schaalt naar 0 of 1.</translation>
    </message>
    <message>
        <source>Slurm lets only its administrators switch nodes on and off, and %1 is not one. Nothing has changed. Ask an administrator to do it, or for that role, which gives control of the whole cluster: sacctmgr modify user %1 set adminlevel=admin. Without it, nodes still start for your jobs and stop when idle.</source>
        <translation>Slurm laat alleen beheerders nodes aan- en uitzetten, en %1 is dat niet. Er is niets veranderd. Vraag een beheerder het te doen, of om die rol, die zeggenschap over het hele cluster geeft: sacctmgr modify user %1 set adminlevel=admin. Ook zonder die rol starten nodes voor je jobs en stoppen ze als ze niets doen.</translation>
    </message>
    <message>
        <source>Slurm’s power saving covers no node of this cluster. Ask an administrator to set ResumeProgram, SuspendProgram and SuspendTime in slurm.conf.</source>
        <translation>De energiebesparing van Slurm omvat geen enkele node van dit cluster. Vraag een beheerder om ResumeProgram, SuspendProgram en SuspendTime in slurm.conf in te stellen.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln node(s) can be on just now.</source>
        <translation>
            <numerusform>Er kan nu hoogstens %Ln node aan staan.</numerusform>
            <numerusform>Er kunnen nu hoogstens %Ln nodes aan staan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) must finish powering down before starting again.</source>
        <translation>
            <numerusform>%Ln node moet eerst helemaal uit zijn om weer te starten.</numerusform>
            <numerusform>%Ln nodes moeten eerst helemaal uit zijn om weer te starten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start command succeeded, so the machine may be on and cost money, but it cannot be reached: %1</source>
        <translation>Het startcommando is geslaagd, dus de machine staat misschien aan en kost geld, maar is onbereikbaar: %1</translation>
    </message>
    <message>
        <source>The start command failed with exit code %1: %2</source>
        <translation>Het startcommando is mislukt met exitcode %1: %2</translation>
    </message>
    <message>
        <source>The stop command failed with exit code %1, so the machine may still be on: %2</source>
        <translation>Het stopcommando is mislukt met exitcode %1, dus de machine staat misschien nog aan: %2</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>Er was geen uitvoer.</translation>
    </message>
    <message>
        <source>This looks like a missing permission. Check which cloud account this computer is logged in to, and ask its administrator for the right to start and stop this machine.</source>
        <translation>Dit lijkt op een ontbrekend recht. Controleer bij welk cloudaccount deze computer is aangemeld, en vraag de beheerder om het recht deze machine te starten en te stoppen.</translation>
    </message>
</context>
<context>
    <name>Scope</name>
    <message>
        <source>GPUs</source>
        <translation>GPU’s</translation>
    </message>
    <message>
        <source>CPU packages</source>
        <translation>CPU’s</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Geheugen</translation>
    </message>
    <message>
        <source>Whole node</source>
        <translation>Hele node</translation>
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
        <source>The colours.</source>
        <translation>De kleuren.</translation>
    </message>
    <message>
        <source>The window&apos;s language.</source>
        <translation>De taal van het venster.</translation>
    </message>
    <message>
        <source>The window&apos;s size. The default is 1280x800.</source>
        <translation>De grootte van het venster. Standaard 1280x800.</translation>
    </message>
    <message>
        <source>Train the demo&apos;s models for a moment, and show them.</source>
        <translation>De demomodellen even trainen en tonen.</translation>
    </message>
    <message>
        <source>Name the picture with -o FILE.png.</source>
        <translation>Geef de afbeelding een naam met -o FILE.png.</translation>
    </message>
    <message>
        <source>--size takes a size from 800x480 to 7680x4320.</source>
        <translation>--size verwacht een grootte van 800x480 tot 7680x4320.</translation>
    </message>
    <message>
        <source>The page to show: metrics, runs, power, config, jobs, data, alerts, or hosts, which connects to every saved host.</source>
        <translation>De te tonen pagina: metrics, runs, power, config, jobs, data, alerts, of hosts, die met elke opgeslagen host verbindt.</translation>
    </message>
    <message>
        <source>Show one of your named views.</source>
        <translation>Een van je opgeslagen weergaven tonen.</translation>
    </message>
    <message>
        <source>This view names other computers. Open it in the window, which asks before it connects.</source>
        <translation>Deze weergave noemt andere computers. Open de weergave in het venster, dat eerst vraagt of het mag verbinden.</translation>
    </message>
</context>
<context>
    <name>SecretInput</name>
    <message>
        <source>No value was given.</source>
        <translation>Er is geen waarde opgegeven.</translation>
    </message>
    <message>
        <source>A secret has at most %L1 KiB.</source>
        <translation>Een geheim is hoogstens %L1&#xa0;KiB groot.</translation>
    </message>
</context>
<context>
    <name>SecretVariables</name>
    <message>
        <source>The secret variable %1 has no value. Store one with “signalbox host secret”, or set it in the environment.</source>
        <translation>De geheime variabele %1 heeft geen waarde. Sla er een op met ‘signalbox host secret’, of zet de variabele in de omgeving.</translation>
    </message>
    <message>
        <source>There is no keychain to keep it in. Set it in the environment, or enter it at each launch.</source>
        <translation>Er is geen sleutelbos om de waarde in te bewaren. Zet de variabele in de omgeving, of voer de waarde bij elke start in.</translation>
    </message>
</context>
<context>
    <name>SftpLane</name>
    <message>
        <source>This account has only SFTP, and cannot run commands.</source>
        <translation>Dit account heeft alleen SFTP en kan geen commando’s uitvoeren.</translation>
    </message>
</context>
<context>
    <name>Size</name>
    <message numerus="yes">
        <source>%Ln byte(s)</source>
        <translation>
            <numerusform>%Ln&#xa0;byte</numerusform>
            <numerusform>%Ln&#xa0;bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1&#xa0;KiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1&#xa0;MiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1&#xa0;GiB</translation>
    </message>
    <message>
        <source>%1 TiB</source>
        <translation>%1&#xa0;TiB</translation>
    </message>
    <message>
        <source>%1 PiB</source>
        <translation>%1&#xa0;PiB</translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>This is a full-width colon. Write “:” and a space.</source>
        <translation>Dit is een dubbele punt op volle breedte. Schrijf ‘:’ en een spatie.</translation>
    </message>
    <message>
        <source>Use “: ”</source>
        <translation>‘: ’ gebruiken</translation>
    </message>
    <message>
        <source>A space is missing after this colon. Write “key: value”.</source>
        <translation>Na deze dubbele punt ontbreekt een spatie. Schrijf ‘sleutel: waarde’.</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>Spatie toevoegen</translation>
    </message>
    <message>
        <source>YAML does not allow the invisible character U+%1. Remove it.</source>
        <translation>YAML staat het onzichtbare teken U+%1 niet toe. Verwijder het.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>This is a full-width space, which YAML reads as text. Write an ordinary space.</source>
        <translation>Dit is een spatie op volle breedte, die YAML als tekst leest. Gebruik een gewone spatie.</translation>
    </message>
    <message>
        <source>This is a no-break space, which YAML reads as text. Write an ordinary space.</source>
        <translation>Dit is een vaste spatie, die YAML als tekst leest. Gebruik een gewone spatie.</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>Gewone spaties gebruiken</translation>
    </message>
    <message>
        <source>YAML does not allow a tab in the indentation. Indent with spaces.</source>
        <translation>YAML staat geen tab in de inspringing toe. Spring in met spaties.</translation>
    </message>
    <message>
        <source>Use spaces</source>
        <translation>Spaties gebruiken</translation>
    </message>
    <message>
        <source>This line is no entry. Write it as “key: value”.</source>
        <translation>Deze regel is geen item. Schrijf hem als ‘sleutel: waarde’.</translation>
    </message>
    <message>
        <source>This %1 is never closed. End the value with %2.</source>
        <translation>Deze %1 wordt nergens gesloten. Sluit de waarde af met %2.</translation>
    </message>
    <message>
        <source>YAML gives a meaning to a character in this text. Put it in quotes.</source>
        <translation>Een teken in deze tekst heeft in YAML een betekenis. Zet de tekst tussen aanhalingstekens.</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>Quotes toevoegen</translation>
    </message>
    <message>
        <source>Remove the fences</source>
        <translation>Deze regels verwijderen</translation>
    </message>
    <message>
        <source>This is a Markdown fence, and no part of YAML. Remove it.</source>
        <translation>Dit is de grens van een Markdown-codeblok en hoort niet bij YAML. Verwijder deze regel.</translation>
    </message>
</context>
<context>
    <name>SmallFile</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Het bestand is groter dan de limiet van %1.</translation>
    </message>
    <message>
        <source>It is a pipe or a device, not an ordinary file.</source>
        <translation>Het is een pipe of een apparaat, geen gewoon bestand.</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>The dataset %1 (“%2”) is not registered, so the job gets its id but no folder.</source>
        <translation>De dataset %1 (‘%2’) is niet geregistreerd, dus de job krijgt de id maar geen map.</translation>
    </message>
    <message>
        <source>%1: only its id, %2</source>
        <translation>%1: alleen de id, %2</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>The copy that the job used is no longer in the cache as it was, and cannot be made again. Relaunch the job to use the dataset as it is now.</source>
        <translation>De kopie die de job gebruikte staat niet meer ongewijzigd in de cache, en kan niet opnieuw worden gemaakt. Start de job opnieuw om de dataset te gebruiken zoals die nu is.</translation>
    </message>
</context>
<context>
    <name>StorageAccess</name>
    <message>
        <source>There is no storage profile. Add one on the Data page or with “signalbox storage add”, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.</source>
        <translation>Er is geen opslagprofiel. Voeg er een toe op de pagina Data of met ‘signalbox storage add’, of stel AWS_ACCESS_KEY_ID en AWS_SECRET_ACCESS_KEY in.</translation>
    </message>
    <message>
        <source>Several storage profiles could serve it. Choose the bucket in just one, or write s3://PROFILE@%1.</source>
        <translation>Meerdere opslagprofielen komen in aanmerking. Kies de bucket in maar één, of schrijf s3://PROFILE@%1.</translation>
    </message>
    <message>
        <source>The bucket is marked read-only, so nothing is written to it.</source>
        <translation>De bucket is als alleen-lezen gemarkeerd, dus er wordt niets naar geschreven.</translation>
    </message>
    <message>
        <source>AWS_ACCESS_KEY_ID is set, but AWS_SECRET_ACCESS_KEY is not.</source>
        <translation>AWS_ACCESS_KEY_ID is ingesteld, maar AWS_SECRET_ACCESS_KEY niet.</translation>
    </message>
    <message>
        <source>The secret of the key %1 is not known. Give it on the Data page or with “signalbox storage secret %2”.</source>
        <translation>Het secret van de sleutel %1 is onbekend. Geef het op de pagina Data op, of met ‘signalbox storage secret %2’.</translation>
    </message>
    <message>
        <source>There is no keychain to keep the secret in.</source>
        <translation>Er is geen sleutelbos om het secret in te bewaren.</translation>
    </message>
</context>
<context>
    <name>StorageCommand</name>
    <message>
        <source>Forget the secret.</source>
        <translation>Het secret vergeten.</translation>
    </message>
    <message>
        <source>It uses service credentials, not a key.</source>
        <translation>Het gebruikt servicecredentials, geen sleutel.</translation>
    </message>
    <message>
        <source>service credentials</source>
        <translation>servicecredentials</translation>
    </message>
    <message>
        <source>Never write to the bucket.</source>
        <translation>Nooit naar de bucket schrijven.</translation>
    </message>
    <message>
        <source>Take that mark off.</source>
        <translation>Die markering weghalen.</translation>
    </message>
    <message>
        <source>Take the bucket out of the profile. Its objects stay.</source>
        <translation>De bucket uit het profiel halen. De objecten blijven.</translation>
    </message>
    <message>
        <source>Give only one of --read-only, --writable and --remove.</source>
        <translation>Geef maar één van --read-only, --writable en --remove op.</translation>
    </message>
    <message>
        <source>Say what to do with storage.</source>
        <translation>Geef op wat er met opslag moet gebeuren.</translation>
    </message>
    <message>
        <source>Saves a profile of an S3 service.</source>
        <translation>Slaat een profiel van een S3-dienst op.</translation>
    </message>
    <message>
        <source>Changes a storage profile.</source>
        <translation>Wijzigt een opslagprofiel.</translation>
    </message>
    <message>
        <source>Keeps the secret of a profile’s key in the keychain, from standard input.</source>
        <translation>Bewaart het secret van de sleutel van een profiel in de sleutelbos, vanaf de standaardinvoer.</translation>
    </message>
    <message>
        <source>Lists the storage profiles, without connecting.</source>
        <translation>Toont de opslagprofielen, zonder te verbinden.</translation>
    </message>
    <message>
        <source>Lists a profile’s buckets.</source>
        <translation>Toont de buckets van een profiel.</translation>
    </message>
    <message>
        <source>Creates a bucket, and chooses it.</source>
        <translation>Maakt een bucket en kiest die.</translation>
    </message>
    <message>
        <source>Makes a profile serve a bucket’s s3:// addresses, or marks it read-only.</source>
        <translation>Laat een profiel de s3://-adressen van een bucket bedienen, of markeert die als alleen-lezen.</translation>
    </message>
    <message>
        <source>Removes a profile and its secret. Nothing in the service changes.</source>
        <translation>Verwijdert een profiel en het secret. In de dienst verandert niets.</translation>
    </message>
    <message>
        <source>The service’s address. Without one it is Amazon S3.</source>
        <translation>Het adres van de dienst. Zonder adres is het Amazon S3.</translation>
    </message>
    <message>
        <source>The buckets’ region. The default is us-east-1.</source>
        <translation>De regio van de buckets. Standaard us-east-1.</translation>
    </message>
    <message>
        <source>An access key’s id. Its secret is asked for, or kept by “secret”.</source>
        <translation>De id van een toegangssleutel. Het secret wordt gevraagd, of door ‘secret’ bewaard.</translation>
    </message>
    <message>
        <source>Use the credentials that the machine already has.</source>
        <translation>De credentials gebruiken die de machine al heeft.</translation>
    </message>
    <message>
        <source>Give either --key-id or --service-credentials.</source>
        <translation>Geef óf --key-id óf --service-credentials op.</translation>
    </message>
</context>
<context>
    <name>StorageProfile</name>
    <message>
        <source>A storage profile’s name has up to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or digit.</source>
        <translation>De naam van een opslagprofiel heeft hoogstens 64 letters, cijfers, punten, koppeltekens en underscores, en begint met een letter of cijfer.</translation>
    </message>
    <message>
        <source>The endpoint must have the form https://HOST[:PORT] or http://HOST[:PORT].</source>
        <translation>Het endpoint moet de vorm https://HOST[:PORT] of http://HOST[:PORT] hebben.</translation>
    </message>
    <message>
        <source>A region has only letters, digits, dots, hyphens and underscores.</source>
        <translation>Een regio heeft alleen letters, cijfers, punten, koppeltekens en underscores.</translation>
    </message>
    <message>
        <source>It needs either a key id or service credentials.</source>
        <translation>Geef óf een sleutel-id óf servicecredentials op.</translation>
    </message>
    <message>
        <source>A key id has no spaces and only ASCII characters.</source>
        <translation>Een sleutel-id heeft geen spaties en alleen ASCII-tekens.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a bucket.</source>
        <translation>‘%1’ is geen geldige bucketnaam.</translation>
    </message>
</context>
<context>
    <name>StorageProfiles</name>
    <message>
        <source>There is no storage profile of that name.</source>
        <translation>Er is geen opslagprofiel met die naam.</translation>
    </message>
    <message>
        <source>There is already a storage profile of that name.</source>
        <translation>Er is al een opslagprofiel met die naam.</translation>
    </message>
    <message>
        <source>It is damaged: it has no list of profiles.</source>
        <translation>Het is beschadigd: er staat geen lijst met profielen in.</translation>
    </message>
    <message>
        <source>It is damaged: a value in profile %1 has the wrong type.</source>
        <translation>Het is beschadigd: een waarde in profiel %1 heeft het verkeerde type.</translation>
    </message>
    <message>
        <source>Profile %1 cannot be used. %2</source>
        <translation>Profiel %1 is onbruikbaar. %2</translation>
    </message>
</context>
<context>
    <name>StorageUrl</name>
    <message>
        <source>It does not start with s3://.</source>
        <translation>Het begint niet met s3://.</translation>
    </message>
    <message>
        <source>A bucket’s name has 3 to 63 small letters, digits, dots and hyphens, and starts and ends with a letter or digit.</source>
        <translation>De naam van een bucket heeft 3 tot 63 kleine letters, cijfers, punten en koppeltekens, en begint en eindigt met een letter of cijfer.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It cannot be read (%1), so changes are not saved.</source>
        <translation>Het bestand kan niet worden gelezen (%1), dus wijzigingen worden niet opgeslagen.</translation>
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
        <source>It is damaged: line %1 is not valid JSON.</source>
        <translation>Het is beschadigd: regel %1 is geen geldige JSON.</translation>
    </message>
    <message>
        <source>It is damaged: it has no version number.</source>
        <translation>Het is beschadigd: het heeft geen versienummer.</translation>
    </message>
    <message>
        <source>It was kept as %1.</source>
        <translation>Het is bewaard als %1.</translation>
    </message>
    <message>
        <source>Another Signalbox is changing it. Try again.</source>
        <translation>Een andere Signalbox is het aan het wijzigen. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>It is damaged: “%1” is missing or has the wrong type.</source>
        <translation>Het bestand is beschadigd: ‘%1’ ontbreekt of heeft het verkeerde type.</translation>
    </message>
    <message>
        <source>It is left as it is, and changes are not saved.</source>
        <translation>Het blijft zoals het is en wijzigingen worden niet opgeslagen.</translation>
    </message>
    <message>
        <source>It has more values than the limit of %L1.</source>
        <translation>Het bestand heeft meer waarden dan de limiet van %L1.</translation>
    </message>
</context>
<context>
    <name>SubmitCommand</name>
    <message>
        <source>Launches a training.yaml or a Batch AI job.json, and prints the id of each job. Flags override the file.</source>
        <translation>Start een training.yaml of een job.json van Batch AI en toont de id van elke job. Opties gaan voor het bestand.</translation>
    </message>
    <message>
        <source>The host to run on, unless the file names one.</source>
        <translation>De host om op te draaien, tenzij het bestand er een noemt.</translation>
    </message>
    <message>
        <source>Run the checks and print the plan, but launch nothing.</source>
        <translation>De controles uitvoeren en het plan tonen, maar niets starten.</translation>
    </message>
    <message>
        <source>Name the host with --host. This computer is “local”.</source>
        <translation>Geef de host op met --host. Deze computer is ‘local’.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”.</source>
        <translation>--%1 kan niet ‘%2’ zijn.</translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln error(s) to launch.</source>
        <translation>
            <numerusform>Herstel %Ln fout om te starten.</numerusform>
            <numerusform>Herstel %Ln fouten om te starten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A flag cannot override a value that comes from an anchor. Change the file instead.</source>
        <translation>Een optie kan geen waarde vervangen die uit een anker komt. Wijzig het bestand.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Uploading</source>
        <translation>Uploaden</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Loads every point, and lists the runs and their tags.</source>
        <translation>Laadt alle punten en toont een lijst van de runs en hun tags.</translation>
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
    <name>SystemError</name>
    <message>
        <source>Operation not permitted</source>
        <translation>Bewerking niet toegestaan</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Invoer-/uitvoerfout</translation>
    </message>
    <message>
        <source>No such device or address</source>
        <translation>Apparaat of adres bestaat niet</translation>
    </message>
    <message>
        <source>Exec format error</source>
        <translation>Ongeldig formaat van uitvoerbaar bestand</translation>
    </message>
    <message>
        <source>Resource temporarily unavailable</source>
        <translation>Hulpbron is tijdelijk niet beschikbaar</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>Onvoldoende geheugen beschikbaar</translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation>Apparaat of hulpbron is bezet</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Bestand bestaat al</translation>
    </message>
    <message>
        <source>Invalid cross-device link</source>
        <translation>Ongeldige link tussen apparaten</translation>
    </message>
    <message>
        <source>No such device</source>
        <translation>Apparaat bestaat niet</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Is geen map</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Is een map</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>Ongeldig argument</translation>
    </message>
    <message>
        <source>Too many open files in system</source>
        <translation>Te veel open bestanden in het systeem</translation>
    </message>
    <message>
        <source>Text file busy</source>
        <translation>Uitvoerbaar bestand is in gebruik</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Bestand is te groot</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Bestandssysteem is alleen-lezen</translation>
    </message>
    <message>
        <source>Broken pipe</source>
        <translation>Pipe is verbroken</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Bestandsnaam is te lang</translation>
    </message>
    <message>
        <source>Directory not empty</source>
        <translation>Map is niet leeg</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>Te veel niveaus van symbolische links</translation>
    </message>
    <message>
        <source>Operation not supported</source>
        <translation>Bewerking wordt niet ondersteund</translation>
    </message>
    <message>
        <source>Address already in use</source>
        <translation>Adres is al in gebruik</translation>
    </message>
    <message>
        <source>Network is unreachable</source>
        <translation>Netwerk is onbereikbaar</translation>
    </message>
    <message>
        <source>Connection reset by peer</source>
        <translation>Verbinding is door de andere kant verbroken</translation>
    </message>
    <message>
        <source>Transport endpoint is not connected</source>
        <translation>Transport-endpoint is niet verbonden</translation>
    </message>
    <message>
        <source>Connection timed out</source>
        <translation>Time-out van de verbinding</translation>
    </message>
    <message>
        <source>Connection refused</source>
        <translation>Verbinding is geweigerd</translation>
    </message>
    <message>
        <source>No route to host</source>
        <translation>Geen route naar de host</translation>
    </message>
    <message>
        <source>Stale file handle</source>
        <translation>Verlopen bestandshandle</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Schijfquotum is overschreden</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Toegang geweigerd</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Bestand of map bestaat niet</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Te veel open bestanden</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Geen ruimte meer op het apparaat</translation>
    </message>
</context>
<context>
    <name>SystemKeychain</name>
    <message>
        <source>The system’s keychain cannot be used (%1). See that it is running and unlocked.</source>
        <translation>De sleutelbos van het systeem is niet te gebruiken (%1). Controleer of die actief en ontgrendeld is.</translation>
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
    <name>TerminalPrompter</name>
    <message>
        <source>Go on? (yes/no)</source>
        <translation>Doorgaan? (yes/no)</translation>
    </message>
    <message>
        <source>Remember it in the system’s keychain? (yes/no)</source>
        <translation>Onthouden in de sleutelbos van het systeem? (yes/no)</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>The file is larger than 1 MiB. Keep data in files of its own.</source>
        <translation>Het bestand is groter dan 1 MiB. Bewaar data in aparte bestanden.</translation>
    </message>
    <message>
        <source>The bytes here are not text in the encoding %1. Save the file as UTF-8.</source>
        <translation>De bytes hier zijn geen tekst in de codering %1. Sla het bestand op als UTF-8.</translation>
    </message>
    <message>
        <source>The file’s encoding is not UTF-8; it looks like %1. Save it as UTF-8.</source>
        <translation>De codering van het bestand is geen UTF-8; het lijkt %1. Sla het op als UTF-8.</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Omzetten naar UTF-8</translation>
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
    <name>Transfer</name>
    <message>
        <source>It changed while it was being read.</source>
        <translation>Het is gewijzigd tijdens het lezen.</translation>
    </message>
    <message>
        <source>It is a link, and a download follows none.</source>
        <translation>Dit is een link, en een download volgt geen links.</translation>
    </message>
    <message>
        <source>No file here can have this name.</source>
        <translation>Geen bestand kan hier deze naam hebben.</translation>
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
    <name>View</name>
    <message>
        <source>Its path must start with / or ~.</source>
        <translation>Het pad moet met / of ~ beginnen.</translation>
    </message>
    <message>
        <source>Its host must be local, s3:// or ssh://ADDRESS.</source>
        <translation>De host moet local, s3:// of ssh://ADDRESS zijn.</translation>
    </message>
    <message>
        <source>A view may have up to %1.</source>
        <translation>Een weergave mag hoogstens %1 groot zijn.</translation>
    </message>
    <message>
        <source>It is not text in UTF-8.</source>
        <translation>Dit is geen tekst in UTF-8.</translation>
    </message>
    <message>
        <source>It is damaged: line %1 is not valid JSON.</source>
        <translation>Het is beschadigd: regel %1 is geen geldige JSON.</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote this view. Update to open it.</source>
        <translation>Deze weergave komt van een nieuwere Signalbox. Werk Signalbox bij om die te openen.</translation>
    </message>
    <message>
        <source>It is not a view: it needs a format, a version, locations and a layout.</source>
        <translation>Dit is geen weergave: die heeft een formaat, een versie, locaties en een indeling nodig.</translation>
    </message>
    <message numerus="yes">
        <source>A view may have up to %Ln location(s).</source>
        <translation>
            <numerusform>Een weergave mag hoogstens %Ln locatie hebben.</numerusform>
            <numerusform>Een weergave mag hoogstens %Ln locaties hebben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Location %1 cannot be opened. %2</source>
        <translation>Locatie %1 kan niet worden geopend. %2</translation>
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
    <name>Way</name>
    <message>
        <source>Copy</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>Ter plaatse</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Kloon</translation>
    </message>
    <message>
        <source>Local cache</source>
        <translation>Lokale cache</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Op aanvraag</translation>
    </message>
    <message>
        <source>As recommended</source>
        <translation>Zoals aanbevolen</translation>
    </message>
    <message>
        <source>It is copied to the host’s cache before the job starts. Only changed files move.</source>
        <translation>De dataset gaat vóór de start van de job naar de cache van de host. Alleen gewijzigde bestanden worden gekopieerd.</translation>
    </message>
    <message>
        <source>The job gets a clone that it may change.</source>
        <translation>De job krijgt een kloon die hij mag wijzigen.</translation>
    </message>
    <message>
        <source>Each node copies what has changed to its own disk when the job starts.</source>
        <translation>Elke node kopieert bij de start van de job wat is gewijzigd naar de eigen schijf.</translation>
    </message>
    <message>
        <source>Files are fetched from the bucket when the job first reads them.</source>
        <translation>Bestanden worden uit de bucket opgehaald wanneer de job ze voor het eerst leest.</translation>
    </message>
    <message>
        <source>Each launch chooses from where the data is, its size and the host’s free space.</source>
        <translation>Elke start kiest op grond van waar de data staat, de grootte en de vrije ruimte van de host.</translation>
    </message>
    <message>
        <source>The job uses it where it is, and can change it unless it runs in a container.</source>
        <translation>De job gebruikt de dataset waar die staat, en kan hem wijzigen tenzij de job in een container draait.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>There is no display. The commands summary, export and screenshot need none: see signalbox --help.</source>
        <translation>Er is geen beeldscherm. De commando’s summary, export en screenshot werken ook zonder: zie signalbox --help.</translation>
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
        <translation>‘%1’ is geen commando en geen pad. Zie signalbox --help.</translation>
    </message>
    <message>
        <source>Adds, lists, tests and removes the profiles of SSH hosts.</source>
        <translation>Voegt profielen van SSH-hosts toe, en toont, test en verwijdert ze.</translation>
    </message>
    <message>
        <source>Shows, limits or clears what is kept of remote logs.</source>
        <translation>Toont, beperkt of wist wat van externe logs wordt bewaard.</translation>
    </message>
    <message>
        <source>Records the power of this computer or a host, and lists its sensors.</source>
        <translation>Legt het vermogen van deze computer of een host vast, en toont de sensoren.</translation>
    </message>
    <message>
        <source>Validates a training.yaml.</source>
        <translation>Valideert een training.yaml.</translation>
    </message>
    <message>
        <source>Writes a training.yaml to start from.</source>
        <translation>Schrijft een training.yaml om mee te beginnen.</translation>
    </message>
    <message>
        <source>Converts a Batch AI job.json to a training.yaml.</source>
        <translation>Zet een job.json van Batch AI om in een training.yaml.</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of training.yaml.</source>
        <translation>Geeft het JSON Schema van training.yaml weer.</translation>
    </message>
    <message>
        <source>Launches, follows and ends jobs.</source>
        <translation>Start, volgt en beëindigt jobs.</translation>
    </message>
    <message>
        <source>Registers datasets, and copies them to hosts.</source>
        <translation>Registreert datasets en kopieert ze naar hosts.</translation>
    </message>
    <message>
        <source>Keeps the profiles of S3 storage, and lists their buckets.</source>
        <translation>Beheert de profielen van S3-opslag en toont hun buckets.</translation>
    </message>
    <message>
        <source>Starts, opens and stops TensorBoard instances on hosts.</source>
        <translation>Start, opent en stopt TensorBoard-instanties op hosts.</translation>
    </message>
    <message>
        <source>Switch to one of your named views.</source>
        <translation>Naar een van je opgeslagen weergaven gaan.</translation>
    </message>
    <message>
        <source>Open another window, even if one is open.</source>
        <translation>Een nieuw venster openen, ook als er al een open is.</translation>
    </message>
    <message>
        <source>If the window is open already, they are opened there.</source>
        <translation>Is het venster al open, dan worden ze daarin geopend.</translation>
    </message>
    <message>
        <source>Saves a figure as PDF, SVG or PNG.</source>
        <translation>Slaat een figuur op als PDF, SVG of PNG.</translation>
    </message>
    <message>
        <source>Gives the energy of each run and sensor.</source>
        <translation>Geeft de energie van elke run en sensor.</translation>
    </message>
</context>
<context>
    <name>signalbox::AboutDialog</name>
    <message>
        <source>Licence</source>
        <translation>Licentie</translation>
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
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty. The translations are machine-written.</source>
        <translation>Vrije software onder de GNU General Public License, versie 3 of later, zonder enige garantie. De vertalingen zijn machinaal gemaakt.</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>signalbox::AlertsPage</name>
    <message>
        <source>Alerts</source>
        <translation>Meldingen</translation>
    </message>
    <message>
        <source>&amp;Alerts</source>
        <translation>&amp;Meldingen</translation>
    </message>
    <message>
        <source>Signalbox tells you when a run diverges, stalls or fails, and when a rule of yours is met.</source>
        <translation>Je krijgt een melding als een run divergeert, vastloopt of mislukt, of als aan een van je eigen regels is voldaan.</translation>
    </message>
    <message>
        <source>Add a rule…</source>
        <translation>Regel toevoegen…</translation>
    </message>
    <message>
        <source>Since you left</source>
        <translation>Sinds je wegging</translation>
    </message>
    <message>
        <source>Show the &amp;chart</source>
        <translation>&amp;Grafiek tonen</translation>
    </message>
    <message>
        <source>&amp;Since you left</source>
        <translation>&amp;Sinds je wegging</translation>
    </message>
    <message>
        <source>C&amp;lear the list</source>
        <translation>Lijst &amp;wissen</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>&amp;Regels…</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regels…</translation>
    </message>
    <message>
        <source>Show the &amp;job</source>
        <translation>&amp;Job tonen</translation>
    </message>
    <message>
        <source>Show the &amp;host</source>
        <translation>&amp;Host tonen</translation>
    </message>
    <message>
        <source>That run is no longer open.</source>
        <translation>Die run is niet meer open.</translation>
    </message>
    <message>
        <source>The run now</source>
        <translation>De run nu</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>Geen meldingen</translation>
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
        <source>La&amp;nguage</source>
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
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Energy (%1)</source>
        <translation>Energie (%1)</translation>
    </message>
    <message>
        <source>A tag…</source>
        <translation>Een tag…</translation>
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
        <translation>Overige berichten</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardDetails</name>
    <message>
        <source>TensorBoard’s output</source>
        <translation>Uitvoer van TensorBoard</translation>
    </message>
    <message>
        <source>More for this instance</source>
        <translation>Meer voor deze instantie</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Opening it makes a tunnel, with a URL on this computer.</source>
        <translation>Openen maakt een tunnel, met een URL op deze computer.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Bezig…</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (alleen-lezen)</translation>
    </message>
    <message>
        <source>Buckets cannot be mounted there, so their logs are copied every 30 seconds.</source>
        <translation>Buckets kunnen daar niet worden gemount, dus hun logs worden elke 30 seconden gekopieerd.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPU’s</numerusform>
        </translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Shared by %1</source>
        <translation>Gedeeld door %1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Gedeeld</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Persoonlijk</translation>
    </message>
    <message>
        <source>Log dir</source>
        <translation>Logmap</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Toegang</translation>
    </message>
    <message>
        <source>Shutdown</source>
        <translation>Stopt</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameters</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Buckets</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestart</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Laatst gebruikt</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Geëindigd</translation>
    </message>
    <message>
        <source>TensorBoard is coming up. It can be opened as soon as it answers.</source>
        <translation>TensorBoard start op. Het kan worden geopend zodra het antwoordt.</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardForm</name>
    <message>
        <source>Edit TensorBoard instance</source>
        <translation>TensorBoard-instantie bewerken</translation>
    </message>
    <message>
        <source>New TensorBoard instance</source>
        <translation>Nieuwe TensorBoard-instantie</translation>
    </message>
    <message>
        <source>Name: a–z, 0–9 and “-”</source>
        <translation>Naam: a–z, 0–9 en ‘-’</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschrijving</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optioneel</translation>
    </message>
    <message>
        <source>Shutdown</source>
        <translation>Automatisch stoppen</translation>
    </message>
    <message>
        <source>The host enforces these. The first that applies stops it.</source>
        <translation>De host bewaakt dit. Wat het eerst geldt, stopt de instantie.</translation>
    </message>
    <message>
        <source>When unused for</source>
        <translation>Na inactiviteit van</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nooit</translation>
    </message>
    <message>
        <source>After running for</source>
        <translation>Na een looptijd van</translation>
    </message>
    <message>
        <source>At this time of day</source>
        <translation>Op dit tijdstip</translation>
    </message>
    <message>
        <source>Launch parameters</source>
        <translation>Startparameters</translation>
    </message>
    <message>
        <source>S3 buckets</source>
        <translation>S3-buckets</translation>
    </message>
    <message>
        <source>Their runs appear beside those of the log dir.</source>
        <translation>Hun runs verschijnen naast die van de logmap.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Container image</source>
        <translation>Containerimage</translation>
    </message>
    <message>
        <source>Automatic: the host’s own TensorBoard, or else a container</source>
        <translation>Automatisch: de TensorBoard van de host, anders een container</translation>
    </message>
    <message>
        <source>Host and its resources</source>
        <translation>Host en resources</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partitie</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standaard</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU’s</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Geheugen</translation>
    </message>
    <message>
        <source>Log dir</source>
        <translation>Logmap</translation>
    </message>
    <message>
        <source>A folder on the host, or s3://bucket/prefix</source>
        <translation>Een map op de host, of s3://bucket/prefix</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Toegang</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Gedeeld</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Persoonlijk</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Only you can open it.</source>
        <translation>Alleen jij hebt toegang.</translation>
    </message>
    <message>
        <source>This host’s profile has no shared folder yet.</source>
        <translation>Het profiel van deze host heeft nog geen gedeelde map.</translation>
    </message>
    <message>
        <source>Whoever can read %1 can open it.</source>
        <translation>Wie %1 kan lezen, heeft toegang.</translation>
    </message>
    <message>
        <source>This host already has an instance named %1.</source>
        <translation>Deze host heeft al een instantie met de naam %1.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Bezig met starten…</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardHostField</name>
    <message>
        <source>Checking…</source>
        <translation>Controleren…</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Niet beschikbaar</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardPanel</name>
    <message>
        <source>Tensor&amp;Board</source>
        <translation>Te&amp;nsorBoard</translation>
    </message>
    <message>
        <source>TensorBoard instances</source>
        <translation>TensorBoard-instanties</translation>
    </message>
    <message>
        <source>No TensorBoard instances</source>
        <translation>Geen TensorBoard-instanties</translation>
    </message>
    <message>
        <source>Start a real TensorBoard on a host, for profiles, graphs and images, or for colleagues who use a browser. Those of connected hosts are listed here.</source>
        <translation>Start een echte TensorBoard op een host, voor profiling, graphs en afbeeldingen, of voor collega’s met een browser. Die van verbonden hosts staan hier.</translation>
    </message>
    <message>
        <source>New instance…</source>
        <translation>Nieuwe instantie…</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Openen</translation>
    </message>
    <message>
        <source>&amp;Copy URL</source>
        <translation>URL &amp;kopiëren</translation>
    </message>
    <message>
        <source>Copied the URL. It works on this computer while Signalbox runs.</source>
        <translation>De URL is gekopieerd. Hij werkt op deze computer zolang Signalbox draait.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Herstarten</translation>
    </message>
    <message>
        <source>&amp;Edit and start…</source>
        <translation>&amp;Bewerken en starten…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Verwijderen…</translation>
    </message>
    <message>
        <source>Show &amp;instances</source>
        <translation>&amp;Instanties tonen</translation>
    </message>
    <message>
        <source>&amp;New instance…</source>
        <translation>&amp;Nieuwe instantie…</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Gedeeld</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Persoonlijk</translation>
    </message>
    <message>
        <source>No browser could be started. Copy the URL into one.</source>
        <translation>Er kon geen browser worden gestart. Kopieer de URL naar een browser.</translation>
    </message>
    <message>
        <source>Remove instance</source>
        <translation>Instantie verwijderen</translation>
    </message>
    <message>
        <source>Remove %1 with its settings? The logs stay.</source>
        <translation>%1 met de instellingen verwijderen? De logs blijven.</translation>
    </message>
    <message>
        <source>Stop %1 and remove it with its settings? The logs stay.</source>
        <translation>%1 stoppen en met de instellingen verwijderen? De logs blijven.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
</context>
<context>
    <name>signalbox::BucketRows</name>
    <message>
        <source>Add a bucket</source>
        <translation>Bucket toevoegen</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Bucket</translation>
    </message>
    <message>
        <source>Usual credentials</source>
        <translation>Standaardcredentials</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Alleen-lezen</translation>
    </message>
    <message>
        <source>Remove this bucket</source>
        <translation>Deze bucket verwijderen</translation>
    </message>
    <message>
        <source>%1: the host’s service credentials</source>
        <translation>%1: de servicecredentials van de host</translation>
    </message>
    <message>
        <source>%1: a secret key</source>
        <translation>%1: een geheime sleutel</translation>
    </message>
    <message>
        <source>Storage profiles are added on the Data page.</source>
        <translation>Opslagprofielen voeg je toe op de pagina Data.</translation>
    </message>
</context>
<context>
    <name>signalbox::CacheMenu</name>
    <message>
        <source>Cac&amp;he</source>
        <translation>Cac&amp;he</translation>
    </message>
    <message>
        <source>&amp;Clear the cache</source>
        <translation>Cache &amp;wissen</translation>
    </message>
    <message>
        <source>Keep nothing</source>
        <translation>Niets bewaren</translation>
    </message>
    <message>
        <source>Keep up to %1</source>
        <translation>Tot %1 bewaren</translation>
    </message>
</context>
<context>
    <name>signalbox::CachePanel</name>
    <message>
        <source>Set a cache’s ca&amp;p…</source>
        <translation>Cache&amp;limiet instellen…</translation>
    </message>
    <message>
        <source>E&amp;vict the copy</source>
        <translation>Kopie &amp;wissen</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Limiet</translation>
    </message>
    <message>
        <source>e.g. 500G, or none</source>
        <translation>bijv. 500G, of none</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopieën</translation>
    </message>
    <message>
        <source>Set the cap</source>
        <translation>Limiet instellen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Controleren…</translation>
    </message>
    <message>
        <source>When room is needed, the least recently used copy goes first.</source>
        <translation>Als er ruimte nodig is, gaat de langst niet gebruikte kopie als eerste.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln bestand</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Onvolledig</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In gebruik</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Gereed</translation>
    </message>
    <message>
        <source>A cap of %1 deletes the copies that do not fit, at once.</source>
        <translation>Een limiet van %1 verwijdert meteen de kopieën die niet passen.</translation>
    </message>
    <message>
        <source>No copies on this host</source>
        <translation>Geen kopieën op deze host</translation>
    </message>
    <message>
        <source>A dataset that is copied for a job stays here for the next one.</source>
        <translation>Een dataset die voor een job is gekopieerd, blijft hier voor de volgende.</translation>
    </message>
    <message>
        <source>Delete copies</source>
        <translation>Kopieën verwijderen</translation>
    </message>
    <message>
        <source>The cache cannot be read</source>
        <translation>De cache kan niet worden gelezen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Opnieuw proberen</translation>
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
        <source>Unpin</source>
        <translation>Losmaken</translation>
    </message>
    <message>
        <source>Latest value of %1: %2</source>
        <translation>Laatste waarde van %1: %2</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Meer acties</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (rechts)</translation>
    </message>
    <message>
        <source>An axis range is set by hand</source>
        <translation>Een asbereik is handmatig ingesteld</translation>
    </message>
    <message>
        <source>Show points that a restart replaced</source>
        <translation>Door een herstart vervangen punten tonen</translation>
    </message>
</context>
<context>
    <name>signalbox::CardDrops</name>
    <message>
        <source>On a second axis</source>
        <translation>Op een tweede as</translation>
    </message>
    <message>
        <source>On the same axis</source>
        <translation>Op dezelfde as</translation>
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
        <source>No prefix</source>
        <translation>Zonder prefix</translation>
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
        <translation>De data staat op het klembord.</translation>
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
        <source>&amp;Save figure…</source>
        <translation>&amp;Figuur opslaan…</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-documenten (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG-tekeningen (*.svg)</translation>
    </message>
</context>
<context>
    <name>signalbox::CheckPanel</name>
    <message>
        <source>Connection test</source>
        <translation>Verbindingstest</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Mislukt</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Overgeslagen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wacht</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Testen…</translation>
    </message>
    <message>
        <source>It works, through %1.</source>
        <translation>Het werkt, via %1.</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterBanner</name>
    <message>
        <source>Show nodes</source>
        <translation>Nodes tonen</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterPanel</name>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Sca&amp;ling</source>
        <translation>&amp;Schalen</translation>
    </message>
    <message>
        <source>Set the &amp;number of nodes</source>
        <translation>&amp;Aantal nodes instellen</translation>
    </message>
    <message>
        <source>Scale to &amp;zero</source>
        <translation>Naar &amp;nul schalen</translation>
    </message>
    <message>
        <source>&amp;Start the machine</source>
        <translation>Machine &amp;starten</translation>
    </message>
    <message>
        <source>Sto&amp;p the machine</source>
        <translation>Machine sto&amp;ppen</translation>
    </message>
    <message>
        <source>Stop &amp;waiting</source>
        <translation>Niet meer &amp;wachten</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Schalen</translation>
    </message>
    <message>
        <source>Target number</source>
        <translation>Gewenst aantal</translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation>Opvragen…</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>En nog %Ln.</numerusform>
            <numerusform>En nog %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a connection, Signalbox cannot tell whether the machine is on.</source>
        <translation>Zonder verbinding weet Signalbox niet of de machine aan staat.</translation>
    </message>
    <message>
        <source>Asking Slurm…</source>
        <translation>Slurm wordt geraadpleegd…</translation>
    </message>
    <message>
        <source>Starting the machine, and waiting for it to answer…</source>
        <translation>De machine wordt gestart; wachten op antwoord…</translation>
    </message>
    <message>
        <source>Stopping the machine…</source>
        <translation>De machine wordt gestopt…</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterQuestion</name>
    <message>
        <source>Scale down</source>
        <translation>Afschalen</translation>
    </message>
    <message>
        <source>Stop the machine</source>
        <translation>Machine stoppen</translation>
    </message>
    <message numerus="yes">
        <source>Scaling %1 down would stop the nodes of %Ln job(s). If you wait, those nodes take no new jobs, and stop by themselves.</source>
        <translation>
            <numerusform>%1 afschalen zou de nodes van %Ln job stoppen. Als je wacht, nemen die nodes geen nieuwe jobs aan en stoppen ze vanzelf.</numerusform>
            <numerusform>%1 afschalen zou de nodes van %Ln jobs stoppen. Als je wacht, nemen die nodes geen nieuwe jobs aan en stoppen ze vanzelf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping %1 ends everything that runs on it.</source>
        <translation>%1 stoppen beëindigt alles wat erop draait.</translation>
    </message>
    <message>
        <source>Jobs in the way</source>
        <translation>Jobs die in de weg staan</translation>
    </message>
    <message>
        <source>Stop anyway</source>
        <translation>Toch stoppen</translation>
    </message>
    <message>
        <source>Wait for the jobs</source>
        <translation>Op de jobs wachten</translation>
    </message>
    <message>
        <source>Change nothing</source>
        <translation>Niets veranderen</translation>
    </message>
    <message numerus="yes">
        <source>End %Ln job(s) and scale down</source>
        <translation>
            <numerusform>%Ln job beëindigen en afschalen</numerusform>
            <numerusform>%Ln jobs beëindigen en afschalen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigDiff</name>
    <message>
        <source>Hyperparameters of the selected runs</source>
        <translation>Hyperparameters van de geselecteerde runs</translation>
    </message>
    <message>
        <source>Hyperparameter</source>
        <translation>Hyperparameter</translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s)</source>
        <translation>
            <numerusform>%Ln verschil</numerusform>
            <numerusform>%Ln verschillen</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a run to see its config, or two to see how they differ.</source>
        <translation>Selecteer een run om de config te zien, of twee om ze te vergelijken.</translation>
    </message>
    <message>
        <source>The configs are the same.</source>
        <translation>De configs zijn gelijk.</translation>
    </message>
    <message>
        <source>No hyperparameters were found beside these logs.</source>
        <translation>Bij deze logs zijn geen hyperparameters gevonden.</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln run(s)</source>
        <translation>
            <numerusform>De eerste %Ln run</numerusform>
            <numerusform>De eerste %Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigFile</name>
    <message>
        <source>It was not opened, because the open file has been edited meanwhile.</source>
        <translation>Het is niet geopend, omdat het open bestand intussen is bewerkt.</translation>
    </message>
    <message>
        <source>It was not saved, because the host is still busy with it. Try again in a moment.</source>
        <translation>Het is niet opgeslagen, omdat de host er nog mee bezig is. Probeer het zo opnieuw.</translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigMenu</name>
    <message>
        <source>Confi&amp;g</source>
        <translation>&amp;Config</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>Alle bestanden (%1)</translation>
    </message>
    <message>
        <source>&amp;New from template…</source>
        <translation>&amp;Nieuw uit sjabloon…</translation>
    </message>
    <message>
        <source>Choose the project’s folder</source>
        <translation>Kies de projectmap</translation>
    </message>
    <message>
        <source>&amp;Open training.yaml…</source>
        <translation>training.yaml &amp;openen…</translation>
    </message>
    <message>
        <source>Open training.yaml</source>
        <translation>training.yaml openen</translation>
    </message>
    <message>
        <source>Open on a &amp;host…</source>
        <translation>Op een &amp;host openen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Recent geopend</translation>
    </message>
    <message>
        <source>&amp;Import a Batch AI job.json…</source>
        <translation>job.json van Batch AI &amp;importeren…</translation>
    </message>
    <message>
        <source>Import a Batch AI job</source>
        <translation>Batch AI-job importeren</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Op&amp;slaan</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Opslaan &amp;als…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Opslaan als</translation>
    </message>
    <message>
        <source>Sa&amp;ve on a host…</source>
        <translation>O&amp;p een host opslaan…</translation>
    </message>
    <message>
        <source>Reloa&amp;d from disk</source>
        <translation>Opnieuw &amp;laden van schijf</translation>
    </message>
    <message>
        <source>&amp;Close file</source>
        <translation>&amp;Bestand sluiten</translation>
    </message>
    <message>
        <source>%1 has unsaved changes.</source>
        <translation>%1 heeft niet-opgeslagen wijzigingen.</translation>
    </message>
    <message>
        <source>They are lost unless you save them.</source>
        <translation>Ze gaan verloren als je ze niet opslaat.</translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigNotice</name>
    <message>
        <source>Overwrite it</source>
        <translation>Overschrijven</translation>
    </message>
    <message>
        <source>This text was not saved when Signalbox last ended, and has been restored.</source>
        <translation>Deze tekst was niet opgeslagen toen Signalbox de vorige keer stopte, en is hersteld.</translation>
    </message>
    <message>
        <source>Imported from a Batch AI job, and not saved yet. Comments at the top name whatever was not carried over.</source>
        <translation>Geïmporteerd uit een Batch AI-job en nog niet opgeslagen. Het commentaar bovenaan noemt wat niet is overgenomen.</translation>
    </message>
    <message>
        <source>The file has changed on disk since you opened it. Your text has not been saved over it.</source>
        <translation>Het bestand is op schijf gewijzigd sinds je het opende. Je tekst is er niet overheen opgeslagen.</translation>
    </message>
    <message>
        <source>A file with this name exists already. Your text has not been saved over it.</source>
        <translation>Er bestaat al een bestand met deze naam. Je tekst is er niet overheen opgeslagen.</translation>
    </message>
    <message>
        <source>The file has been deleted or moved.</source>
        <translation>Het bestand is verwijderd of verplaatst.</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Bestand laden</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Opnieuw opslaan</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Wijzigingen verwerpen</translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigPage</name>
    <message>
        <source>Save</source>
        <translation>Opslaan</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Meer acties</translation>
    </message>
    <message>
        <source>The form cannot make this change here. Make it in the text.</source>
        <translation>Het formulier kan deze wijziging hier niet maken. Doe het in de tekst.</translation>
    </message>
    <message>
        <source>New from template…</source>
        <translation>Nieuw uit sjabloon…</translation>
    </message>
    <message>
        <source>Open on a host…</source>
        <translation>Op een host openen…</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulier</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Config</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Bezig…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Niet opgeslagen</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Opgeslagen</translation>
    </message>
    <message>
        <source>Drop a training.yaml here</source>
        <translation>Sleep een training.yaml hierheen</translation>
    </message>
    <message>
        <source>Signalbox checks it as you type, and keeps your comments. A Batch AI job.json works too.</source>
        <translation>Signalbox controleert het terwijl je typt en behoudt je commentaar. Een job.json van Batch AI werkt ook.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Openen…</translation>
    </message>
    <message>
        <source>Reloaded from disk. Undo brings back the earlier text.</source>
        <translation>Opnieuw geladen van schijf. Ongedaan maken haalt de eerdere tekst terug.</translation>
    </message>
    <message>
        <source>Launch…</source>
        <translation>Starten…</translation>
    </message>
    <message>
        <source>&amp;Launch…</source>
        <translation>S&amp;tarten…</translation>
    </message>
    <message>
        <source>Launch</source>
        <comment>the name of a tab</comment>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>signalbox::DataDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
</context>
<context>
    <name>signalbox::DataPage</name>
    <message>
        <source>Data</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>D&amp;ata</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datasets</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Caches</translation>
    </message>
    <message>
        <source>S3 storage</source>
        <translation>S3-opslag</translation>
    </message>
    <message>
        <source>Add a dataset…</source>
        <translation>Dataset toevoegen…</translation>
    </message>
    <message>
        <source>Add storage…</source>
        <translation>Opslag toevoegen…</translation>
    </message>
</context>
<context>
    <name>signalbox::DataRows</name>
    <message>
        <source>Staging of %1</source>
        <translation>Staging van %1</translation>
    </message>
    <message>
        <source>Not registered, so the job gets its id but no folder.</source>
        <translation>Niet geregistreerd, dus de job krijgt de id maar geen map.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Data</translation>
    </message>
</context>
<context>
    <name>signalbox::DatasetDialog</name>
    <message>
        <source>Add a dataset</source>
        <translation>Dataset toevoegen</translation>
    </message>
    <message>
        <source>Edit a dataset</source>
        <translation>Dataset bewerken</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Opslaan</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>As under “datasets” in a training.yaml</source>
        <translation>Zoals onder ‘datasets’ in een training.yaml</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Locatie</translation>
    </message>
    <message>
        <source>A folder, host:folder or s3://bucket/prefix</source>
        <translation>Een map, host:folder of s3://bucket/prefix</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Map kiezen…</translation>
    </message>
    <message>
        <source>The dataset’s folder</source>
        <translation>Map van de dataset</translation>
    </message>
    <message>
        <source>How it reaches a job</source>
        <translation>Hoe de dataset bij een job komt</translation>
    </message>
    <message>
        <source>The most that a tiered job keeps on disk</source>
        <translation>Maximale schijfruimte per job bij ‘Op aanvraag’</translation>
    </message>
</context>
<context>
    <name>signalbox::DatasetPanel</name>
    <message>
        <source>Datasets</source>
        <translation>Datasets</translation>
    </message>
    <message>
        <source>&amp;Add a dataset…</source>
        <translation>Dataset &amp;toevoegen…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bewerken…</translation>
    </message>
    <message>
        <source>&amp;Move to a bucket…</source>
        <translation>Naar een bucket ver&amp;plaatsen…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Verwijderen…</translation>
    </message>
    <message>
        <source>&amp;Copy to the host now</source>
        <translation>Nu naar de host &amp;kopiëren</translation>
    </message>
    <message>
        <source>&amp;Keep the copy in step</source>
        <translation>Kopie s&amp;ynchroon houden</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>For jobs on</source>
        <translation>Voor jobs op</translation>
    </message>
    <message>
        <source>Keep the copy in step</source>
        <translation>Kopie synchroon houden</translation>
    </message>
    <message>
        <source>While Signalbox is open and connected, what changes is copied to the host.</source>
        <translation>Zolang Signalbox open en verbonden is, worden wijzigingen naar de host gekopieerd.</translation>
    </message>
    <message>
        <source>Forget the dataset %1? Its files and its copies on hosts stay.</source>
        <translation>De dataset %1 vergeten? De bestanden en de kopieën op hosts blijven.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Bezig…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Mislukt</translation>
    </message>
    <message>
        <source>No datasets yet</source>
        <translation>Nog geen datasets</translation>
    </message>
    <message>
        <source>Tell Signalbox where the ids in a training.yaml lie, and it brings them to each job.</source>
        <translation>Geef aan waar de datasets uit een training.yaml staan, dan brengt Signalbox ze naar elke job.</translation>
    </message>
    <message>
        <source>Add a dataset…</source>
        <translation>Dataset toevoegen…</translation>
    </message>
    <message>
        <source>The datasets cannot be read</source>
        <translation>De datasets kunnen niet worden gelezen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Grootte</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Aanbevolen</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Volgende job</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Controleren…</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Locatie</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Staging</translation>
    </message>
    <message>
        <source>In step on</source>
        <translation>Synchroon op</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bewerken…</translation>
    </message>
    <message>
        <source>Move to a bucket…</source>
        <translation>Naar een bucket verplaatsen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>Copy to the host now</source>
        <translation>Nu naar de host kopiëren</translation>
    </message>
    <message>
        <source>Remove dataset</source>
        <translation>Dataset verwijderen</translation>
    </message>
</context>
<context>
    <name>signalbox::Datasets</name>
    <message>
        <source>%1 is in the bucket, and %2 were freed.</source>
        <translation>%1 staat in de bucket, en er is %2 vrijgekomen.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wachten</translation>
    </message>
    <message>
        <source>It is being copied. Try again when that has ended.</source>
        <translation>Deze wordt nu gekopieerd. Probeer het opnieuw als dat klaar is.</translation>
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
    <name>signalbox::Energy</name>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 en nog %Ln</numerusform>
            <numerusform>%1 en nog %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, with no power data (%1): %2</source>
        <translation>Weggelaten, zonder vermogensgegevens (%1): %2</translation>
    </message>
</context>
<context>
    <name>signalbox::EntryTable</name>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Waarde</translation>
    </message>
    <message>
        <source>Add an alias</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>Add an id</source>
        <translation>Nieuwe id</translation>
    </message>
    <message>
        <source>Add a path or a glob</source>
        <translation>Nieuw pad of glob</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Nieuwe optie</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>Variabele</translation>
    </message>
    <message>
        <source>Further rows are shown only in the text.</source>
        <translation>De overige rijen staan alleen in de tekst.</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>bijv. %1</translation>
    </message>
</context>
<context>
    <name>signalbox::FieldPicker</name>
    <message>
        <source>Search</source>
        <translation>Zoeken</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolommen</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Niets gevonden.</translation>
    </message>
    <message>
        <source>There are more. Search for them.</source>
        <translation>Er zijn er meer. Zoek om ze te zien.</translation>
    </message>
</context>
<context>
    <name>signalbox::FigureDialog</name>
    <message>
        <source>Save a figure</source>
        <translation>Figuur opslaan</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Opslaan…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formaat</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Eenheid</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeters</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Inches</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breedte</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hoogte</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>X axis title</source>
        <translation>Titel x-as</translation>
    </message>
    <message>
        <source>Y axis title</source>
        <translation>Titel y-as</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Voorbeeld</translation>
    </message>
    <message>
        <source>Give the width and height as numbers.</source>
        <translation>Geef de breedte en hoogte op als getallen.</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 pixels</translation>
    </message>
    <message>
        <source>Lines and text stay sharp at any size.</source>
        <translation>Lijnen en tekst blijven op elke grootte scherp.</translation>
    </message>
    <message>
        <source>Second axis</source>
        <translation>Tweede as</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Onderschrift</translation>
    </message>
</context>
<context>
    <name>signalbox::FileBrowser</name>
    <message>
        <source>Download into a folder</source>
        <translation>Naar een map downloaden</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Bovenliggende map</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>New folder…</source>
        <translation>Nieuwe map…</translation>
    </message>
    <message>
        <source>Upload…</source>
        <translation>Uploaden…</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>Downloaden…</translation>
    </message>
    <message>
        <source>It has no folder to show.</source>
        <translation>Er is geen map om te tonen.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 are shown.</source>
        <translation>De eerste %L1 van %L2 worden getoond.</translation>
    </message>
    <message>
        <source>This folder is empty. Drop files here to upload them.</source>
        <translation>Deze map is leeg. Sleep bestanden hierheen om ze te uploaden.</translation>
    </message>
    <message>
        <source>Drop files here to upload them.</source>
        <translation>Sleep bestanden hierheen om ze te uploaden.</translation>
    </message>
    <message>
        <source>Upload files</source>
        <translation>Bestanden uploaden</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Nieuwe map</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>A folder’s name cannot be empty or hold a slash.</source>
        <translation>De naam van een map mag niet leeg zijn of een schuine streep bevatten.</translation>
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
    <message>
        <source>Open on a &amp;host…</source>
        <translation>Op een &amp;host openen…</translation>
    </message>
</context>
<context>
    <name>signalbox::FilterField</name>
    <message>
        <source>Filter runs</source>
        <translation>Runs filteren</translation>
    </message>
    <message>
        <source>Filter runs: %1</source>
        <translation>Runs filteren: %1</translation>
    </message>
    <message>
        <source>Part of a name, a regular expression, or conditions such as “%1”. Ctrl+Space completes.</source>
        <translation>Deel van een naam, een reguliere expressie, of voorwaarden zoals ‘%1’. Ctrl+Spatie vult aan.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Aanvullen</translation>
    </message>
    <message>
        <source>Character %L1: %2</source>
        <translation>Teken %L1: %2</translation>
    </message>
</context>
<context>
    <name>signalbox::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Zoeken</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorige treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Volgende treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Niet gevonden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln treffer</numerusform>
            <numerusform>%Ln treffers</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 van %L2</translation>
    </message>
</context>
<context>
    <name>signalbox::FolderBrowser</name>
    <message>
        <source>Folders</source>
        <translation>Mappen</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Bovenliggende map</translation>
    </message>
    <message>
        <source>Home folder</source>
        <translation>Persoonlijke map</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pad</translation>
    </message>
    <message>
        <source>Logs below</source>
        <translation>Logs in submappen</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Uit favorieten verwijderen</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>Aan favorieten toevoegen</translation>
    </message>
    <message>
        <source>Open this folder</source>
        <translation>Deze map openen</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>‘%1’ openen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>This folder holds logs.</source>
        <translation>Deze map bevat logs.</translation>
    </message>
    <message>
        <source>Looking for logs…</source>
        <translation>Logs zoeken…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s) with logs.</source>
        <translation>
            <numerusform>%Ln map met logs.</numerusform>
            <numerusform>%Ln mappen met logs.</numerusform>
        </translation>
    </message>
    <message>
        <source>No logs were seen in the first levels.</source>
        <translation>In de bovenste niveaus zijn geen logs gevonden.</translation>
    </message>
</context>
<context>
    <name>signalbox::FormPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
</context>
<context>
    <name>signalbox::GpuPanel</name>
    <message>
        <source>GPUs</source>
        <translation>GPU’s</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Geheugen</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Belasting</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>In gebruik door</translation>
    </message>
    <message>
        <source>Neither nvidia-smi nor rocm-smi is there.</source>
        <translation>Er is geen nvidia-smi of rocm-smi.</translation>
    </message>
</context>
<context>
    <name>signalbox::GroupLegend</name>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>Differences from %1</source>
        <translation>Verschillen met %1</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Baseline: %1</translation>
    </message>
    <message>
        <source>The baseline is not open.</source>
        <translation>De baseline is niet open.</translation>
    </message>
    <message>
        <source>No shown run falls into a group.</source>
        <translation>Geen enkele getoonde run valt in een groep.</translation>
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
    <name>signalbox::GroupMenu</name>
    <message>
        <source>&amp;Group runs</source>
        <translation>Runs &amp;groeperen</translation>
    </message>
    <message>
        <source>&amp;No groups</source>
        <translation>&amp;Geen groepen</translation>
    </message>
    <message>
        <source>By name, without the &amp;seed</source>
        <translation>Op naam, zonder de &amp;seed</translation>
    </message>
    <message>
        <source>By a &amp;pattern…</source>
        <translation>Op &amp;patroon…</translation>
    </message>
    <message>
        <source>By another &amp;hyperparameter…</source>
        <translation>Op een andere &amp;hyperparameter…</translation>
    </message>
    <message>
        <source>Group runs by a hyperparameter</source>
        <translation>Runs groeperen op hyperparameter</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groeperen</translation>
    </message>
    <message>
        <source>&amp;Mean</source>
        <translation>G&amp;emiddelde</translation>
    </message>
    <message>
        <source>M&amp;edian</source>
        <translation>&amp;Mediaan</translation>
    </message>
    <message>
        <source>Band of one standard &amp;deviation</source>
        <translation>Band van één standaard&amp;afwijking</translation>
    </message>
    <message>
        <source>Band from &amp;lowest to highest</source>
        <translation>Band van &amp;laagste tot hoogste</translation>
    </message>
    <message>
        <source>No &amp;band</source>
        <translation>Geen &amp;band</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Groep: %1</translation>
    </message>
    <message>
        <source>Group: Name</source>
        <translation>Groep: naam</translation>
    </message>
    <message>
        <source>Group: Pattern</source>
        <translation>Groep: patroon</translation>
    </message>
    <message>
        <source>Group: None</source>
        <translation>Groep: geen</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Op %1</translation>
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
        <translation>Gevolgd · laatste data %1 geleden</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Verbinden met %1</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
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
        <source>Ma&amp;nual</source>
        <translation>&amp;Handleiding</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>&amp;Diagnose kopiëren</translation>
    </message>
    <message>
        <source>The report is on the clipboard. It has no names, paths or secrets.</source>
        <translation>Het rapport staat op het klembord. Het bevat geen namen, paden of secrets.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Find the highest or lowest point</source>
        <translation>Hoogste of laagste punt zoeken</translation>
    </message>
    <message>
        <source>Ctrl+↑ and Ctrl+↓</source>
        <translation>Ctrl+↑ en Ctrl+↓</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagina’s</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Naar een pagina</translation>
    </message>
    <message>
        <source>Leave the text of a training.yaml</source>
        <translation>De tekst van een training.yaml verlaten</translation>
    </message>
    <message>
        <source>Ctrl+Tab, since Tab indents</source>
        <translation>Ctrl+Tab, want Tab springt in</translation>
    </message>
</context>
<context>
    <name>signalbox::HostChoice</name>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Deze computer</translation>
    </message>
</context>
<context>
    <name>signalbox::HostDetails</name>
    <message>
        <source>More for this host</source>
        <translation>Meer voor deze host</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favorieten</translation>
    </message>
    <message>
        <source>%1 through %2</source>
        <translation>%1 via %2</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Niet verbonden</translation>
    </message>
    <message>
        <source>Connect to see its GPUs and its folders.</source>
        <translation>Verbind om de GPU’s en mappen te zien.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Uit favorieten verwijderen</translation>
    </message>
    <message>
        <source>Signalbox does not try again by itself.</source>
        <translation>Signalbox probeert het niet vanzelf opnieuw.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Opnieuw proberen</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>Wachten op de host</translation>
    </message>
    <message>
        <source>Signalbox keeps trying, and connects as soon as it answers.</source>
        <translation>Signalbox blijft het proberen en verbindt zodra de host antwoordt.</translation>
    </message>
</context>
<context>
    <name>signalbox::HostEditor</name>
    <message>
        <source>Edit host</source>
        <translation>Host bewerken</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Nieuwe host</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>user@host, user@host:port, or an alias from ssh_config</source>
        <translation>user@host, user@host:port of een alias uit ssh_config</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Sleutelbestand</translation>
    </message>
    <message>
        <source>Optional: ssh-agent and your usual keys are tried</source>
        <translation>Optioneel: ssh-agent en je gewone sleutels worden geprobeerd</translation>
    </message>
    <message>
        <source>Jump host</source>
        <translation>Jumphost</translation>
    </message>
    <message>
        <source>Optional: ssh_config’s ProxyJump applies</source>
        <translation>Optioneel: ProxyJump uit ssh_config geldt</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>Werkmap</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>Gedeelde map</translation>
    </message>
    <message>
        <source>Save and test</source>
        <translation>Opslaan en testen</translation>
    </message>
    <message>
        <source>Choose a key file…</source>
        <translation>Sleutelbestand kiezen…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Built in (libssh2)</source>
        <translation>Ingebouwd (libssh2)</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>BMC</source>
        <translation>BMC</translation>
    </message>
    <message>
        <source>Optional: host[:port], to read the whole node’s power over LAN</source>
        <translation>Optioneel: host[:port], om het vermogen van de hele node via LAN te lezen</translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation>BMC-gebruiker</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Opslaan</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Container runtime</source>
        <translation>Containerruntime</translation>
    </message>
    <message>
        <source>Optional: a folder that all its nodes see</source>
        <translation>Optioneel: een map die alle nodes zien</translation>
    </message>
    <message>
        <source>Set-up lines, run before each job</source>
        <translation>Setupregels, vóór elke job uitgevoerd</translation>
    </message>
    <message>
        <source>Optional: names such as HF_TOKEN. A launch asks for their values.</source>
        <translation>Optioneel: namen zoals HF_TOKEN. De waarden worden bij het starten gevraagd.</translation>
    </message>
    <message>
        <source>Secret variables</source>
        <translation>Geheime variabelen</translation>
    </message>
    <message>
        <source>Forget their stored values</source>
        <translation>Opgeslagen waarden vergeten</translation>
    </message>
    <message>
        <source>The next launch asks for them.</source>
        <translation>Ze worden bij de volgende start gevraagd.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Regio</translation>
    </message>
    <message>
        <source>Optional: a label that groups hosts, such as eu-west</source>
        <translation>Optioneel: een label dat hosts groepeert, zoals eu-west</translation>
    </message>
    <message>
        <source>Cost and scaling</source>
        <translation>Kosten en schalen</translation>
    </message>
    <message>
        <source>Hourly price of one node</source>
        <translation>Uurprijs van één node</translation>
    </message>
    <message>
        <source>Optional: such as 2.50 USD</source>
        <translation>Optioneel: bijv. 2.50 USD</translation>
    </message>
    <message>
        <source>Start command</source>
        <translation>Startcommando</translation>
    </message>
    <message>
        <source>Optional: such as gcloud compute instances start gpu1</source>
        <translation>Optioneel: bijv. gcloud compute instances start gpu1</translation>
    </message>
    <message>
        <source>Stop command</source>
        <translation>Stopcommando</translation>
    </message>
    <message>
        <source>Optional: such as gcloud compute instances stop gpu1</source>
        <translation>Optioneel: bijv. gcloud compute instances stop gpu1</translation>
    </message>
    <message>
        <source>The commands are for a single cloud machine, and run on this computer. They are saved as typed, so put no secret in them.</source>
        <translation>De commando’s zijn voor één cloudmachine en draaien op deze computer. Ze worden opgeslagen zoals je ze typt, dus zet er geen secrets in.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Vermogen</translation>
    </message>
</context>
<context>
    <name>signalbox::HostFileDialog</name>
    <message>
        <source>Save</source>
        <translation>Opslaan</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Save on a host</source>
        <translation>Op een host opslaan</translation>
    </message>
    <message>
        <source>Open on a host</source>
        <translation>Op een host openen</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Bovenliggende map</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pad</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Bestandsnaam</translation>
    </message>
    <message>
        <source>Add a host on the Hosts page first.</source>
        <translation>Voeg eerst een host toe op de pagina Hosts.</translation>
    </message>
    <message>
        <source>Choose a host</source>
        <translation>Kies een host</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Vervangen</translation>
    </message>
    <message>
        <source>A file with this name exists already.</source>
        <translation>Er bestaat al een bestand met deze naam.</translation>
    </message>
</context>
<context>
    <name>signalbox::HostList</name>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Failed step: %1</source>
        <translation>Mislukte stap: %1</translation>
    </message>
    <message>
        <source>Click to connect</source>
        <translation>Klik om te verbinden</translation>
    </message>
</context>
<context>
    <name>signalbox::HostsPage</name>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>H&amp;osts</source>
        <translation>H&amp;osts</translation>
    </message>
    <message>
        <source>Add your GPU boxes and clusters</source>
        <translation>Voeg je GPU-machines en clusters toe</translation>
    </message>
    <message>
        <source>If ssh reaches a host, Signalbox can follow its logs. Nothing is installed there.</source>
        <translation>Als ssh een host bereikt, kan Signalbox de logs volgen. Er wordt daar niets geïnstalleerd.</translation>
    </message>
    <message>
        <source>Add host…</source>
        <translation>Host toevoegen…</translation>
    </message>
    <message>
        <source>&amp;Add host…</source>
        <translation>Host &amp;toevoegen…</translation>
    </message>
    <message>
        <source>&amp;Import from ssh_config</source>
        <translation>&amp;Importeren uit ssh_config</translation>
    </message>
    <message>
        <source>&amp;Open an address</source>
        <translation>Adres &amp;openen</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>T&amp;esten</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>&amp;Dupliceren…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>Ver&amp;wijderen…</translation>
    </message>
    <message>
        <source>Open host:path or ssh://…</source>
        <translation>Open host:path of ssh://…</translation>
    </message>
    <message>
        <source>Cache: %1</source>
        <translation>Cache: %1</translation>
    </message>
    <message>
        <source>Limit or clear the cache</source>
        <translation>Cache beperken of wissen</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>Dis&amp;connect</source>
        <translation>&amp;Verbreken</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bewerken…</translation>
    </message>
    <message>
        <source>Sav&amp;e as a profile…</source>
        <translation>Als &amp;profiel opslaan…</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln host(s).</source>
        <translation>
            <numerusform>%Ln host geïmporteerd.</numerusform>
            <numerusform>%Ln hosts geïmporteerd.</numerusform>
        </translation>
    </message>
    <message>
        <source>ssh_config names no further hosts.</source>
        <translation>ssh_config noemt geen andere hosts.</translation>
    </message>
    <message>
        <source>Remove host</source>
        <translation>Host verwijderen</translation>
    </message>
    <message>
        <source>Remove %1 with its favourites? Its open locations are closed. Nothing on the host changes.</source>
        <translation>%1 met de favorieten verwijderen? De open locaties ervan worden gesloten. Op de host verandert niets.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Record &amp;power…</source>
        <translation>Vermogen &amp;meten…</translation>
    </message>
    <message>
        <source>New instance…</source>
        <translation>Nieuwe instantie…</translation>
    </message>
    <message>
        <source>Stop &amp;connecting</source>
        <translation>&amp;Verbinden stoppen</translation>
    </message>
</context>
<context>
    <name>signalbox::JobDetails</name>
    <message>
        <source>Output</source>
        <translation>Uitvoer</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>More for this job</source>
        <translation>Meer voor deze job</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultaten</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Project</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>Gedeelde map</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>Slurm id</source>
        <translation>Slurm-id</translation>
    </message>
    <message>
        <source>Launched</source>
        <translation>Ingediend</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Geëindigd</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Poging</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Exitcode</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Config</translation>
    </message>
    <message>
        <source>Git commit</source>
        <translation>Git-commit</translation>
    </message>
    <message>
        <source>%1, with changes</source>
        <translation>%1, met wijzigingen</translation>
    </message>
    <message>
        <source>Last lines</source>
        <translation>Laatste regels</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) selected</source>
        <translation>
            <numerusform>%Ln job geselecteerd</numerusform>
            <numerusform>%Ln jobs geselecteerd</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::JobMenu</name>
    <message>
        <source>&amp;Jobs</source>
        <translation>&amp;Jobs</translation>
    </message>
    <message>
        <source>Show c&amp;harts</source>
        <translation>&amp;Grafieken tonen</translation>
    </message>
    <message>
        <source>&amp;Find in the output…</source>
        <translation>In de uitvoer &amp;zoeken…</translation>
    </message>
    <message>
        <source>&amp;Download results…</source>
        <translation>Resultaten &amp;downloaden…</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Hervatten</translation>
    </message>
    <message>
        <source>Re&amp;launch</source>
        <translation>&amp;Opnieuw starten</translation>
    </message>
    <message>
        <source>Cl&amp;one its config</source>
        <translation>Config &amp;klonen</translation>
    </message>
    <message>
        <source>&amp;Cancel job…</source>
        <translation>Job &amp;annuleren…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Verwijderen…</translation>
    </message>
    <message>
        <source>&amp;Shared folder</source>
        <translation>Gedeelde &amp;map</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behouden</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Shared folder of %1</source>
        <translation>Gedeelde map van %1</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Nog eens uitvoeren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln job(s)</source>
        <translation>
            <numerusform>%Ln job annuleren</numerusform>
            <numerusform>%Ln jobs annuleren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln job(s) again?</source>
        <translation>
            <numerusform>%Ln job nogmaals uitvoeren?</numerusform>
            <numerusform>%Ln jobs nogmaals uitvoeren?</numerusform>
        </translation>
    </message>
    <message>
        <source>A job that has succeeded may write over its results. Relaunch leaves them alone.</source>
        <translation>Een geslaagde job kan zijn resultaten overschrijven. ‘Opnieuw starten’ laat ze ongemoeid.</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln job(s)?</source>
        <translation>
            <numerusform>%Ln job annuleren?</numerusform>
            <numerusform>%Ln jobs annuleren?</numerusform>
        </translation>
    </message>
    <message>
        <source>What has been written so far stays.</source>
        <translation>Wat al is geschreven, blijft staan.</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>en nog %Ln</numerusform>
            <numerusform>en nog %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln job(s)?</source>
        <translation>
            <numerusform>%Ln job verwijderen?</numerusform>
            <numerusform>%Ln jobs verwijderen?</numerusform>
        </translation>
    </message>
    <message>
        <source>The results on the host are deleted too. This cannot be undone.</source>
        <translation>De resultaten op de host worden ook verwijderd. Dit kan niet ongedaan worden gemaakt.</translation>
    </message>
    <message>
        <source>Do not cancel</source>
        <translation>Niet annuleren</translation>
    </message>
</context>
<context>
    <name>signalbox::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>Duur</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU’s</translation>
    </message>
    <message>
        <source>Latest metric</source>
        <translation>Laatste metric</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Bezig…</translation>
    </message>
    <message>
        <source>Other Slurm jobs</source>
        <translation>Andere Slurm-jobs</translation>
    </message>
    <message>
        <source>Linked runs</source>
        <translation>Gekoppelde runs</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Deze computer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln job</numerusform>
            <numerusform>%Ln jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Annuleren…</translation>
    </message>
    <message>
        <source>No job matches the search.</source>
        <translation>Geen jobs gevonden.</translation>
    </message>
</context>
<context>
    <name>signalbox::JobsPage</name>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Search jobs</source>
        <translation>Jobs zoeken</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>Nog geen jobs</translation>
    </message>
    <message>
        <source>Launch a training.yaml on this computer, a GPU box or a Slurm cluster, and watch it here.</source>
        <translation>Start een training.yaml op deze computer, een GPU-machine of een Slurm-cluster, en volg de job hier.</translation>
    </message>
    <message>
        <source>New job…</source>
        <translation>Nieuwe job…</translation>
    </message>
    <message>
        <source>Jobs on hosts that are not connected may be missing: %1</source>
        <translation>Jobs op hosts die niet verbonden zijn, kunnen ontbreken: %1</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
</context>
<context>
    <name>signalbox::KeyForm</name>
    <message>
        <source>e.g. %1</source>
        <translation>bijv. %1</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>priority</comment>
        <translation>Laag</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>priority</comment>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>High</source>
        <comment>priority</comment>
        <translation>Hoog</translation>
    </message>
</context>
<context>
    <name>signalbox::LaunchPanel</name>
    <message>
        <source>Reset to the file</source>
        <translation>Terug naar het bestand</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>Wat er gaat draaien</translation>
    </message>
    <message>
        <source>Run without the image</source>
        <translation>Zonder de image draaien</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>The form cannot make this change here. Make it in the text.</source>
        <translation>Het formulier kan deze wijziging hier niet maken. Doe het in de tekst.</translation>
    </message>
    <message>
        <source>Where to run</source>
        <translation>Draaien op</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Deze computer</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Niet beschikbaar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Controleren…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Niet verbonden</translation>
    </message>
    <message>
        <source>Fewer variables</source>
        <translation>Minder variabelen</translation>
    </message>
    <message>
        <source>All variables</source>
        <translation>Alle variabelen</translation>
    </message>
    <message numerus="yes">
        <source>Launch %Ln job(s)</source>
        <translation>
            <numerusform>%Ln job starten</numerusform>
            <numerusform>%Ln jobs starten</numerusform>
        </translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Starten</translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln error(s) to launch.</source>
        <translation>
            <numerusform>Herstel %Ln fout om te starten.</numerusform>
            <numerusform>Herstel %Ln fouten om te starten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file names the host “%1”, which has no profile. Choose one.</source>
        <translation>Het bestand noemt de host ‘%1’, die geen profiel heeft. Kies er een.</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Minder instellingen</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Meer instellingen</translation>
    </message>
    <message>
        <source>These settings apply to the launch. The file stays as it is.</source>
        <translation>Deze instellingen gelden voor de start. Het bestand blijft zoals het is.</translation>
    </message>
    <message>
        <source>Uploading %1 of %2</source>
        <translation>%1 van %2 geüpload</translation>
    </message>
    <message>
        <source>Launching…</source>
        <translation>Bezig met starten…</translation>
    </message>
    <message>
        <source>Edit host</source>
        <translation>Host bewerken</translation>
    </message>
    <message>
        <source>Add host</source>
        <translation>Toevoegen</translation>
    </message>
    <message>
        <source>None</source>
        <comment>time limit</comment>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Plan</source>
        <comment>of a launch</comment>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <translation>Plan tonen</translation>
    </message>
    <message>
        <source>Use Slurm</source>
        <translation>Slurm gebruiken</translation>
    </message>
    <message>
        <source>Click to connect</source>
        <translation>Klik om te verbinden</translation>
    </message>
</context>
<context>
    <name>signalbox::LayoutActions</name>
    <message>
        <source>Over&amp;laid tags</source>
        <translation>Overla&amp;ys</translation>
    </message>
    <message>
        <source>&amp;Baseline</source>
        <translation>Base&amp;line</translation>
    </message>
    <message>
        <source>&amp;Overlay a tag…</source>
        <translation>Tag als &amp;overlay toevoegen…</translation>
    </message>
    <message>
        <source>Axis &amp;ranges…</source>
        <translation>Asbe&amp;reik…</translation>
    </message>
    <message>
        <source>&amp;Pin the selected run</source>
        <translation>Geselecteerde run &amp;vastzetten</translation>
    </message>
    <message>
        <source>Draw &amp;differences from the baseline</source>
        <translation>Ver&amp;schillen met de baseline tekenen</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Losmaken</translation>
    </message>
    <message>
        <source>&amp;Choose a run…</source>
        <translation>Run &amp;kiezen…</translation>
    </message>
    <message>
        <source>Overlay a tag on %1</source>
        <translation>Tag als overlay aan %1 toevoegen</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Toevoegen</translation>
    </message>
    <message>
        <source>On a &amp;second axis</source>
        <translation>Op een &amp;tweede as</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Verwijderen</translation>
    </message>
    <message>
        <source>Remove &amp;all</source>
        <translation>&amp;Alles verwijderen</translation>
    </message>
    <message>
        <source>Choose the baseline</source>
        <translation>Baseline kiezen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Vastzetten</translation>
    </message>
</context>
<context>
    <name>signalbox::LinkBanner</name>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1 antwoordt niet.</translation>
    </message>
    <message>
        <source>Its charts are from %1 ago.</source>
        <translation>De grafieken zijn van %1 geleden.</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Opnieuw verbinden…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Nu proberen</translation>
    </message>
    <message>
        <source>%1 is disconnected.</source>
        <translation>De verbinding met %1 is verbroken.</translation>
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
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Record &amp;power…</source>
        <translation>Vermogen &amp;meten…</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Vermogen</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Config</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>A file in a bucket cannot be edited.</source>
        <translation>Een bestand in een bucket kan niet worden bewerkt.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Runs</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Meldingen</translation>
    </message>
    <message>
        <source>Go to &amp;page</source>
        <translation>Naar &amp;pagina</translation>
    </message>
</context>
<context>
    <name>signalbox::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vooruit</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handleiding</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Zoeken op deze pagina</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhoud</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Gids</translation>
    </message>
    <message>
        <source>Reference, in English</source>
        <translation>Naslag, in het Engels</translation>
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
    <message>
        <source>This host cannot be reached</source>
        <translation>Deze host is onbereikbaar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Opnieuw proberen</translation>
    </message>
    <message>
        <source>This bucket cannot be reached</source>
        <translation>Deze bucket is onbereikbaar</translation>
    </message>
    <message>
        <source>Use a tag as the x axis</source>
        <translation>Tag als x-as gebruiken</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Gebruiken</translation>
    </message>
    <message>
        <source>All runs are archived</source>
        <translation>Alle runs zijn gearchiveerd</translation>
    </message>
    <message>
        <source>Their logs are untouched.</source>
        <translation>Hun logs zijn ongewijzigd.</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>Gearchiveerde runs tonen</translation>
    </message>
    <message>
        <source>No run matches</source>
        <translation>Geen runs gevonden</translation>
    </message>
    <message>
        <source>The filter leaves out every run.</source>
        <translation>Geen enkele run voldoet aan het filter.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter wissen</translation>
    </message>
    <message>
        <source>Every run in the list is hidden.</source>
        <translation>Alle runs in de lijst zijn verborgen.</translation>
    </message>
</context>
<context>
    <name>signalbox::MoveDialog</name>
    <message>
        <source>Move to a bucket</source>
        <translation>Naar een bucket verplaatsen</translation>
    </message>
    <message>
        <source>Move and delete the folder</source>
        <translation>Verplaatsen en de map verwijderen</translation>
    </message>
    <message>
        <source>%1 is uploaded and read back. Only if every file matches is the folder deleted. Jobs go on using the id %2.</source>
        <translation>%1 wordt geüpload en teruggelezen. Alleen als elk bestand klopt, wordt de map verwijderd. Jobs blijven de id %2 gebruiken.</translation>
    </message>
    <message>
        <source>An empty place in a bucket</source>
        <translation>Een lege plek in een bucket</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Controleren…</translation>
    </message>
</context>
<context>
    <name>signalbox::NamePicker</name>
    <message>
        <source>Search</source>
        <translation>Zoeken</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Niets gevonden.</translation>
    </message>
    <message numerus="yes">
        <source>Search to see %Ln more.</source>
        <translation>
            <numerusform>Zoek om er nog %Ln te zien.</numerusform>
            <numerusform>Zoek om er nog %Ln te zien.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::NewsBanner</name>
    <message>
        <source>Show the list</source>
        <translation>Lijst tonen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln mislukt</numerusform>
            <numerusform>%Ln mislukt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diverged</source>
        <translation>
            <numerusform>%Ln gedivergeerd</numerusform>
            <numerusform>%Ln gedivergeerd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stalled</source>
        <translation>
            <numerusform>%Ln vastgelopen</numerusform>
            <numerusform>%Ln vastgelopen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new best(s)</source>
        <translation>
            <numerusform>%Ln nieuw record</numerusform>
            <numerusform>%Ln nieuwe records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln voltooid</numerusform>
            <numerusform>%Ln voltooid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stopped</source>
        <translation>
            <numerusform>%Ln gestopt</numerusform>
            <numerusform>%Ln gestopt</numerusform>
        </translation>
    </message>
    <message>
        <source>Since you left: %1</source>
        <translation>Sinds je wegging: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::Notifier</name>
    <message>
        <source>Show</source>
        <translation>Tonen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have ended</source>
        <translation>
            <numerusform>%Ln job is geëindigd</numerusform>
            <numerusform>%Ln jobs zijn geëindigd</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has succeeded</source>
        <translation>%1 is geslaagd</translation>
    </message>
    <message>
        <source>%1 was cancelled</source>
        <translation>%1 is geannuleerd</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 is mislukt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new alert(s)</source>
        <translation>
            <numerusform>%Ln nieuwe melding</numerusform>
            <numerusform>%Ln nieuwe meldingen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::OutputView</name>
    <message>
        <source>Earlier</source>
        <translation>Eerder</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Later</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Naar het einde</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Uitvoer</translation>
    </message>
    <message>
        <source>Place in the output</source>
        <translation>Plaats in de uitvoer</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>De job had geen uitvoer.</translation>
    </message>
    <message>
        <source>It has printed nothing yet.</source>
        <translation>De job heeft nog geen uitvoer.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 van %2</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Zoeken…</translation>
    </message>
</context>
<context>
    <name>signalbox::ParameterRows</name>
    <message>
        <source>Add a parameter</source>
        <translation>Parameter toevoegen</translation>
    </message>
    <message>
        <source>Remove this parameter</source>
        <translation>Deze parameter verwijderen</translation>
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
    <message>
        <source>%1 was not logged around these steps</source>
        <translation>%1 is rond deze stappen niet gelogd</translation>
    </message>
    <message>
        <source>No points in this range</source>
        <translation>Geen punten in dit bereik</translation>
    </message>
</context>
<context>
    <name>signalbox::PowerCharts</name>
    <message>
        <source>Power (W)</source>
        <translation>Vermogen (W)</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Hele run</translation>
    </message>
    <message>
        <source>Overlay runs</source>
        <translation>Runs samen tonen</translation>
    </message>
    <message>
        <source>The figures are for the selected span.</source>
        <translation>De cijfers gelden voor de gekozen periode.</translation>
    </message>
    <message>
        <source>Drag across a chart to select a span.</source>
        <translation>Sleep over een grafiek om een periode te kiezen.</translation>
    </message>
    <message>
        <source>Each node</source>
        <translation>Elke node</translation>
    </message>
</context>
<context>
    <name>signalbox::PowerPage</name>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Nu</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Gemiddeld</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Piek</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Dekking</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Run</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tijd</translation>
    </message>
    <message>
        <source>Per step</source>
        <translation>Per stap</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>The node contains its GPUs and CPUs, so they are never added.</source>
        <translation>De node omvat de GPU’s en CPU’s, dus ze worden nooit opgeteld.</translation>
    </message>
    <message>
        <source>Runs by energy</source>
        <translation>Energie per run</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>No run with power data is shown</source>
        <translation>Er wordt geen run met vermogensgegevens getoond</translation>
    </message>
    <message>
        <source>Show one in the run list.</source>
        <translation>Toon er een in de lijst met runs.</translation>
    </message>
    <message>
        <source>No power data yet</source>
        <translation>Nog geen vermogensgegevens</translation>
    </message>
    <message>
        <source>Record the watts of a node and its GPUs into a run’s folder, to see what the run costs.</source>
        <translation>Leg het vermogen van een node en de GPU’s vast in de map van een run, om te zien wat de run kost.</translation>
    </message>
    <message>
        <source>Record power…</source>
        <translation>Vermogen meten…</translation>
    </message>
    <message>
        <source>↳ marks a part of the recording above it</source>
        <translation>↳ is een deel van de meting erboven</translation>
    </message>
    <message>
        <source>the selected span</source>
        <translation>de gekozen periode</translation>
    </message>
    <message>
        <source>whole runs</source>
        <translation>hele runs</translation>
    </message>
    <message>
        <source>%1 has no power data. Showing “%2” instead.</source>
        <translation>%1 heeft geen vermogensgegevens, dus ‘%2’ wordt getoond.</translation>
    </message>
    <message>
        <source>The filter leaves out runs that have some.</source>
        <translation>Het filter laat runs weg die ze wel hebben.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter wissen</translation>
    </message>
</context>
<context>
    <name>signalbox::PowerSummary</name>
    <message>
        <source>Now</source>
        <translation>Nu</translation>
    </message>
    <message>
        <source>%1 · no reading</source>
        <translation>%1 · geen meetwaarde</translation>
    </message>
    <message>
        <source>Mean power</source>
        <translation>Gemiddeld vermogen</translation>
    </message>
    <message>
        <source>Energy · %1</source>
        <translation>Energie · %1</translation>
    </message>
    <message>
        <source>%1 coverage</source>
        <translation>%1 dekking</translation>
    </message>
    <message>
        <source>Per step · %1</source>
        <translation>Per stap · %1</translation>
    </message>
    <message>
        <source>No steps in this time</source>
        <translation>Geen stappen in deze tijd</translation>
    </message>
    <message>
        <source>Steps %L1 to %L2</source>
        <translation>Stappen %L1 tot %L2</translation>
    </message>
    <message>
        <source>Cost · %1</source>
        <translation>Kosten · %1</translation>
    </message>
    <message>
        <source>%1 of CO₂e</source>
        <translation>%1 CO₂e</translation>
    </message>
    <message>
        <source>Not recorded for this run</source>
        <translation>Niet gemeten voor deze run</translation>
    </message>
    <message>
        <source>%1 and %2 per kWh</source>
        <translation>%1 en %2 per kWh</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problemen</translation>
    </message>
</context>
<context>
    <name>signalbox::QuestionDialog</name>
    <message>
        <source>Trust this host?</source>
        <translation>Deze host vertrouwen?</translation>
    </message>
    <message>
        <source>Log in to %1</source>
        <translation>Aanmelden bij %1</translation>
    </message>
    <message>
        <source>Remember in the system’s keychain</source>
        <translation>Onthouden in de sleutelbos van het systeem</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Vertrouwen en verbinden</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Aanmelden</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Secret variable</source>
        <translation>Geheime variabele</translation>
    </message>
    <message>
        <source>Secret key</source>
        <translation>Geheime sleutel</translation>
    </message>
</context>
<context>
    <name>signalbox::Rail</name>
    <message>
        <source>Pages</source>
        <translation>Pagina’s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln nieuw</numerusform>
            <numerusform>%Ln nieuw</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RangeDialog</name>
    <message>
        <source>Axis ranges of %1</source>
        <translation>Asbereik van %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Toepassen</translation>
    </message>
    <message>
        <source>Y from</source>
        <translation>Y van</translation>
    </message>
    <message>
        <source>Y to</source>
        <translation>Y tot</translation>
    </message>
    <message>
        <source>Second axis from</source>
        <translation>Tweede as van</translation>
    </message>
    <message>
        <source>Second axis to</source>
        <translation>Tweede as tot</translation>
    </message>
    <message>
        <source>%1 (seconds)</source>
        <translation>%1 (seconden)</translation>
    </message>
    <message>
        <source>%1 (Wh)</source>
        <translation>%1 (Wh)</translation>
    </message>
    <message>
        <source>X from</source>
        <translation>X van</translation>
    </message>
    <message>
        <source>X to</source>
        <translation>X tot</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Write a time like 2026-03-31 14:30.</source>
        <translation>Schrijf een tijd als 2026-03-31 14:30.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>‘%1’ is geen getal.</translation>
    </message>
    <message>
        <source>A log axis has no place for 0 or less.</source>
        <translation>Op een log-as past geen 0 of lager.</translation>
    </message>
    <message>
        <source>An axis must end above its start.</source>
        <translation>Het einde van een as moet boven het begin liggen.</translation>
    </message>
    <message>
        <source>An empty field follows the data.</source>
        <translation>Een leeg veld volgt de data.</translation>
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
    <message>
        <source>Mean</source>
        <translation>Gemiddelde</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediaan</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Verschil</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Afwijking</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereik</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Runs</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (baseline)</translation>
    </message>
</context>
<context>
    <name>signalbox::RecordDialog</name>
    <message>
        <source>Run the host’s IPMI tools with sudo -n</source>
        <translation>IPMI-tools van de host met sudo -n uitvoeren</translation>
    </message>
    <message>
        <source>Start recording</source>
        <translation>Meting starten</translation>
    </message>
    <message>
        <source>Record power on this computer</source>
        <translation>Vermogen meten op deze computer</translation>
    </message>
    <message>
        <source>Record power on %1</source>
        <translation>Vermogen meten op %1</translation>
    </message>
    <message>
        <source>The run’s folder</source>
        <translation>Map van de run</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duur</translation>
    </message>
    <message>
        <source>BMC over LAN (optional)</source>
        <translation>BMC via LAN (optioneel)</translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation>BMC-gebruiker</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>Tot je stopt</translation>
    </message>
    <message>
        <source>Looking for sensors…</source>
        <translation>Sensoren zoeken…</translation>
    </message>
    <message>
        <source>No source of power readings is usable.</source>
        <translation>Geen enkele bron van vermogensmetingen is bruikbaar.</translation>
    </message>
    <message>
        <source>Name the run’s folder.</source>
        <translation>Geef de map van de run op.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Starten…</translation>
    </message>
    <message>
        <source>This folder is already being recorded. Stop that on the Power page first.</source>
        <translation>In deze map loopt al een meting. Stop die eerst op de pagina Vermogen.</translation>
    </message>
</context>
<context>
    <name>signalbox::RecordingList</name>
    <message>
        <source>until %1</source>
        <translation>tot %1</translation>
    </message>
    <message>
        <source>until stopped</source>
        <translation>tot je stopt</translation>
    </message>
    <message>
        <source>the BMC is read only while Signalbox is open</source>
        <translation>de BMC wordt alleen gelezen zolang Signalbox open is</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Meting loopt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>this window is not reading its BMC</source>
        <translation>dit venster leest de BMC niet</translation>
    </message>
</context>
<context>
    <name>signalbox::Recordings</name>
    <message>
        <source>The power recording may still be running.</source>
        <translation>De vermogensmeting loopt mogelijk nog.</translation>
    </message>
</context>
<context>
    <name>signalbox::RulesDialog</name>
    <message>
        <source>Rises above</source>
        <translation>Stijgt boven</translation>
    </message>
    <message>
        <source>Falls below</source>
        <translation>Daalt onder</translation>
    </message>
    <message>
        <source>No new low for</source>
        <translation>Geen nieuw minimum in</translation>
    </message>
    <message>
        <source>No new high for</source>
        <translation>Geen nieuw maximum in</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>stappen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Voorwaarde</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Getal</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Deze regel verwijderen</translation>
    </message>
    <message>
        <source>Name the tag that the rule is about.</source>
        <translation>Geef de tag op waar de regel over gaat.</translation>
    </message>
    <message>
        <source>Give a whole number of steps, 1 or more.</source>
        <translation>Geef een geheel aantal stappen op, 1 of meer.</translation>
    </message>
    <message>
        <source>Give a number, such as 0.5 or 1e-3.</source>
        <translation>Geef een getal op, zoals 0,5 of 1e-3.</translation>
    </message>
    <message>
        <source>Show alerts as desktop notifications</source>
        <translation>Meldingen op het bureaublad tonen</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel toevoegen</translation>
    </message>
    <message>
        <source>Alert rules</source>
        <translation>Regels voor meldingen</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Ingebouwd</translation>
    </message>
    <message>
        <source>A loss becomes NaN or infinite</source>
        <translation>Een loss wordt NaN of oneindig</translation>
    </message>
    <message>
        <source>A run falls silent</source>
        <translation>Een run valt stil</translation>
    </message>
    <message>
        <source>A job or a run fails</source>
        <translation>Een job of run mislukt</translation>
    </message>
    <message>
        <source>A job’s GPU is idle for ten minutes</source>
        <translation>De GPU van een job is tien minuten inactief</translation>
    </message>
    <message>
        <source>A disk that a run writes to is nearly full</source>
        <translation>Een schijf waar een run naar schrijft is bijna vol</translation>
    </message>
    <message>
        <source>Your rules, for every run that has the tag</source>
        <translation>Je eigen regels, voor elke run met de tag</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Opslaan</translation>
    </message>
</context>
<context>
    <name>signalbox::RunDetails</name>
    <message>
        <source>Select a run to see how it stands, and to write a note on it.</source>
        <translation>Selecteer een run om de status te zien en er een notitie bij te schrijven.</translation>
    </message>
    <message>
        <source>Kept on this computer, and never in the log folder</source>
        <translation>Blijft op deze computer, en komt nooit in de logmap</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
    <message>
        <source>A note has at most %L1 characters.</source>
        <translation>Een notitie heeft hoogstens %L1 tekens.</translation>
    </message>
</context>
<context>
    <name>signalbox::RunListModel</name>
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
        <source>Incomplete</source>
        <translation>Onvolledig</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Geen treffers</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
</context>
<context>
    <name>signalbox::RunPanel</name>
    <message>
        <source>&amp;Runs</source>
        <translation>&amp;Runs</translation>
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
    <message>
        <source>&amp;Filter runs</source>
        <translation>Runs &amp;filteren</translation>
    </message>
</context>
<context>
    <name>signalbox::RunPlot</name>
    <message>
        <source>Scatter plot</source>
        <translation>Scatterplot</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>Parallelle coördinaten</translation>
    </message>
</context>
<context>
    <name>signalbox::RunSelection</name>
    <message>
        <source>%1 · power</source>
        <translation>%1 · vermogen</translation>
    </message>
</context>
<context>
    <name>signalbox::RunStatusView</name>
    <message>
        <source>Show the job</source>
        <translation>Job tonen</translation>
    </message>
    <message>
        <source>Last lines of output</source>
        <translation>Laatste regels uitvoer</translation>
    </message>
    <message>
        <source>Last lines of %1</source>
        <translation>Laatste regels van %1</translation>
    </message>
</context>
<context>
    <name>signalbox::RunTableModel</name>
    <message>
        <source>This computer</source>
        <translation>Deze computer</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1 geleden</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Gearchiveerd</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Met ster</translation>
    </message>
    <message>
        <source>In a filter: %1</source>
        <translation>In een filter: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::RunTableView</name>
    <message>
        <source>Runs</source>
        <translation>Runs</translation>
    </message>
    <message>
        <source>Names of the runs</source>
        <translation>Namen van de runs</translation>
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
    <name>signalbox::RunsPage</name>
    <message>
        <source>Show in the charts</source>
        <translation>In grafieken tonen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Kolommen…</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Meer acties</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Run</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Config</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Scatter</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallel</translation>
    </message>
    <message>
        <source>Tab&amp;le</source>
        <translation>Tabe&amp;l</translation>
    </message>
    <message>
        <source>Compare configs</source>
        <translation>Configs vergelijken</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>Scatterplot</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>Parallelle coördinaten</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln run(s)</source>
        <translation>
            <numerusform>%L1 van %Ln run</numerusform>
            <numerusform>%L1 van %Ln runs</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching for logs</source>
        <translation>Logs zoeken</translation>
    </message>
    <message>
        <source>Runs appear here as they are found.</source>
        <translation>Runs verschijnen hier zodra ze zijn gevonden.</translation>
    </message>
    <message>
        <source>No runs to compare</source>
        <translation>Geen runs om te vergelijken</translation>
    </message>
    <message>
        <source>Open a folder of logs to see its runs side by side.</source>
        <translation>Open een map met logs om de runs naast elkaar te zien.</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Map openen…</translation>
    </message>
    <message>
        <source>All runs are archived</source>
        <translation>Alle runs zijn gearchiveerd</translation>
    </message>
    <message>
        <source>Their logs are untouched.</source>
        <translation>Hun logs zijn ongewijzigd.</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>Gearchiveerde runs tonen</translation>
    </message>
    <message>
        <source>No run matches</source>
        <translation>Geen runs gevonden</translation>
    </message>
    <message>
        <source>The filter leaves out every run.</source>
        <translation>Geen enkele run voldoet aan het filter.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter wissen</translation>
    </message>
    <message>
        <source>X: %1</source>
        <translation>X: %1</translation>
    </message>
    <message>
        <source>Metric: %1</source>
        <translation>Metric: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::SensorPicker</name>
    <message>
        <source>The sensor for the whole node</source>
        <translation>De sensor voor de hele node</translation>
    </message>
    <message>
        <source>Which GPUs are the run’s?</source>
        <translation>Welke GPU’s horen bij de run?</translation>
    </message>
    <message>
        <source>Also recorded</source>
        <translation>Ook vastgelegd</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>Niet beschikbaar</translation>
    </message>
</context>
<context>
    <name>signalbox::SmallDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
</context>
<context>
    <name>signalbox::StorageBuckets</name>
    <message>
        <source>Buckets</source>
        <translation>Buckets</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gekozen</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Alleen-lezen</translation>
    </message>
    <message>
        <source>Open as charts</source>
        <translation>Als grafieken openen</translation>
    </message>
    <message>
        <source>This profile serves the bucket’s s3:// addresses.</source>
        <translation>Dit profiel bedient de s3://-adressen van de bucket.</translation>
    </message>
    <message>
        <source>Signalbox never writes to the bucket.</source>
        <translation>Signalbox schrijft nooit naar de bucket.</translation>
    </message>
    <message>
        <source>Address to open</source>
        <translation>Te openen adres</translation>
    </message>
    <message>
        <source>List buckets a&amp;gain</source>
        <translation>Buckets op&amp;nieuw opvragen</translation>
    </message>
    <message>
        <source>New &amp;bucket…</source>
        <translation>Nieuwe b&amp;ucket…</translation>
    </message>
    <message>
        <source>Choose a bucket by its &amp;name…</source>
        <translation>Bucket op naa&amp;m kiezen…</translation>
    </message>
    <message>
        <source>Bucket is c&amp;hosen</source>
        <translation>Bucket is geko&amp;zen</translation>
    </message>
    <message>
        <source>Bucket is read-onl&amp;y</source>
        <translation>Bucket is &amp;alleen-lezen</translation>
    </message>
    <message>
        <source>&amp;Open bucket as charts</source>
        <translation>Bucket als grafieken &amp;openen</translation>
    </message>
    <message>
        <source>New bucket…</source>
        <translation>Nieuwe bucket…</translation>
    </message>
    <message>
        <source>More about buckets</source>
        <translation>Meer over buckets</translation>
    </message>
    <message>
        <source>The bucket’s name</source>
        <translation>Naam van de bucket</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Listing buckets…</source>
        <translation>Buckets opvragen…</translation>
    </message>
    <message>
        <source>This account has no buckets yet.</source>
        <translation>Dit account heeft nog geen buckets.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Maken</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Kiezen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>There are no folders below it.</source>
        <translation>Er staan geen mappen onder.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be opened by address.</source>
        <translation>
            <numerusform>Nog %Ln kan via het adres worden geopend.</numerusform>
            <numerusform>Nog %Ln kunnen via het adres worden geopend.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::StorageEditor</name>
    <message>
        <source>Such as lab-minio</source>
        <translation>Bijv. lab-minio</translation>
    </message>
    <message>
        <source>https://HOST[:PORT], or empty for Amazon S3</source>
        <translation>https://HOST[:PORT], of leeg voor Amazon S3</translation>
    </message>
    <message>
        <source>Empty to be asked for it</source>
        <translation>Leeg: wordt gevraagd</translation>
    </message>
    <message>
        <source>Empty to leave it as it is</source>
        <translation>Leeg: blijft ongewijzigd</translation>
    </message>
    <message>
        <source>Service credentials</source>
        <translation>Servicecredentials</translation>
    </message>
    <message>
        <source>Save and list buckets</source>
        <translation>Opslaan en buckets tonen</translation>
    </message>
    <message>
        <source>New storage profile</source>
        <translation>Nieuw opslagprofiel</translation>
    </message>
    <message>
        <source>Edit storage profile</source>
        <translation>Opslagprofiel bewerken</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpoint</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Regio</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Access key</source>
        <translation>Toegangssleutel</translation>
    </message>
    <message>
        <source>Key id</source>
        <translation>Sleutel-id</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Each machine uses the credentials that it already has: its AWS variables, ~/.aws/credentials, or the role of a cloud machine.</source>
        <translation>Elke machine gebruikt de eigen credentials: AWS-variabelen, ~/.aws/credentials of de rol van een cloudmachine.</translation>
    </message>
    <message>
        <source>The secret is kept in the system’s keychain, and never in a settings file.</source>
        <translation>Het secret wordt in de sleutelbos van het systeem bewaard, en nooit in een instellingenbestand.</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Credentials</translation>
    </message>
</context>
<context>
    <name>signalbox::StoragePanel</name>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Nog niet geprobeerd</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bucket(s)</source>
        <translation>
            <numerusform>%Ln bucket</numerusform>
            <numerusform>%Ln buckets</numerusform>
        </translation>
    </message>
    <message>
        <source>Limited access</source>
        <translation>Beperkte toegang</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Geen toegang</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Onbereikbaar</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Mislukt</translation>
    </message>
    <message>
        <source>Storage profiles</source>
        <translation>Opslagprofielen</translation>
    </message>
    <message>
        <source>Add storage…</source>
        <translation>Opslag toevoegen…</translation>
    </message>
    <message>
        <source>A&amp;dd storage…</source>
        <translation>Opslag to&amp;evoegen…</translation>
    </message>
    <message>
        <source>Ed&amp;it storage profile…</source>
        <translation>Opslagprof&amp;iel bewerken…</translation>
    </message>
    <message>
        <source>&amp;Forget the profile’s secret</source>
        <translation>Se&amp;cret van het profiel vergeten</translation>
    </message>
    <message>
        <source>Remove storage profi&amp;le…</source>
        <translation>Opslagpro&amp;fiel verwijderen…</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profiel</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bewerken…</translation>
    </message>
    <message>
        <source>More about this profile</source>
        <translation>Meer over dit profiel</translation>
    </message>
    <message>
        <source>The storage profiles cannot be loaded</source>
        <translation>De opslagprofielen kunnen niet worden geladen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Opnieuw proberen</translation>
    </message>
    <message>
        <source>No storage yet</source>
        <translation>Nog geen opslag</translation>
    </message>
    <message>
        <source>Add an S3 service to chart the logs in its buckets, and to keep datasets there.</source>
        <translation>Voeg een S3-dienst toe om de logs in de buckets als grafiek te zien en er datasets te bewaren.</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpoint</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Regio</translation>
    </message>
    <message>
        <source>Key id</source>
        <translation>Sleutel-id</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Credentials</translation>
    </message>
    <message>
        <source>Those that each machine has</source>
        <translation>Die van elke machine zelf</translation>
    </message>
    <message>
        <source>Remove the storage profile %1?</source>
        <translation>Het opslagprofiel %1 verwijderen?</translation>
    </message>
    <message>
        <source>Its secret and its read-only marks are forgotten. Nothing in its buckets changes.</source>
        <translation>Het secret en de alleen-lezenmarkeringen worden vergeten. In de buckets verandert niets.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Remove storage profile</source>
        <translation>Opslagprofiel verwijderen</translation>
    </message>
</context>
<context>
    <name>signalbox::Storages</name>
    <message>
        <source>No keychain has taken the secret, so it is asked for again at the next start.</source>
        <translation>Het secret is niet in een sleutelbos opgeslagen, dus het wordt bij de volgende start opnieuw gevraagd.</translation>
    </message>
    <message>
        <source>The secret of %1 is forgotten.</source>
        <translation>Het secret van %1 is vergeten.</translation>
    </message>
    <message>
        <source>The bucket %1 was created.</source>
        <translation>De bucket %1 is gemaakt.</translation>
    </message>
</context>
<context>
    <name>signalbox::SuggestingField</name>
    <message>
        <source>Show suggestions</source>
        <translation>Suggesties tonen</translation>
    </message>
</context>
<context>
    <name>signalbox::TableActions</name>
    <message>
        <source>Keep the &amp;best</source>
        <translation>Alleen de &amp;beste tonen</translation>
    </message>
    <message>
        <source>S&amp;tar</source>
        <translation>St&amp;er</translation>
    </message>
    <message>
        <source>Archi&amp;ve</source>
        <translation>Ar&amp;chiveren</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>Gearchiveerde runs tonen</translation>
    </message>
    <message>
        <source>Only what differs</source>
        <translation>Alleen verschillen</translation>
    </message>
    <message>
        <source>Clone its config</source>
        <translation>Config klonen</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporteren als CSV…</translation>
    </message>
    <message>
        <source>Write a &amp;note</source>
        <translation>N&amp;otitie schrijven</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Kolommen…</translation>
    </message>
    <message>
        <source>Sort by…</source>
        <translation>Sorteren op…</translation>
    </message>
    <message>
        <source>By another metric…</source>
        <translation>Op een andere metric…</translation>
    </message>
    <message numerus="yes">
        <source>Keep the lowest %Ln</source>
        <translation>
            <numerusform>Alleen de laagste %Ln</numerusform>
            <numerusform>Alleen de laagste %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the highest %Ln</source>
        <translation>
            <numerusform>Alleen de hoogste %Ln</numerusform>
            <numerusform>Alleen de hoogste %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>Deze kolom verbergen</translation>
    </message>
    <message numerus="yes">
        <source>Archived %Ln run(s). Runs ▸ Table ▸ Show archived runs brings them back.</source>
        <translation>
            <numerusform>%Ln run gearchiveerd. Runs ▸ Tabel ▸ Gearchiveerde runs tonen haalt die terug.</numerusform>
            <numerusform>%Ln runs gearchiveerd. Runs ▸ Tabel ▸ Gearchiveerde runs tonen haalt ze terug.</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Op %1</translation>
    </message>
    <message numerus="yes">
        <source>The best %Ln</source>
        <translation>
            <numerusform>Top %Ln</numerusform>
            <numerusform>Top %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Alle runs</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Lager is beter</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-bestanden (*.csv)</translation>
    </message>
</context>
<context>
    <name>signalbox::TariffBar</name>
    <message>
        <source>The GPUs, or else the node</source>
        <translation>De GPU’s, of anders de node</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Scope</translation>
    </message>
    <message>
        <source>Price per kWh</source>
        <translation>Prijs per kWh</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Valuta</translation>
    </message>
    <message>
        <source>g CO₂e per kWh</source>
        <translation>g CO₂e per kWh</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>What the building draws for each watt of its computers, 1 or more. It applies to cost and CO₂e only.</source>
        <translation>Wat het gebouw verbruikt per watt van de computers, 1 of meer. Geldt alleen voor kosten en CO₂e.</translation>
    </message>
    <message>
        <source>This takes a number of %L1 or more.</source>
        <translation>Hier hoort een getal van %L1 of meer.</translation>
    </message>
</context>
<context>
    <name>signalbox::TextPanel</name>
    <message>
        <source>&amp;Undo</source>
        <translation>On&amp;gedaan maken</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>Opnie&amp;uw</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Zoeken…</translation>
    </message>
    <message>
        <source>Co&amp;mplete</source>
        <translation>Aan&amp;vullen</translation>
    </message>
    <message>
        <source>Next &amp;problem</source>
        <translation>Volgen&amp;d probleem</translation>
    </message>
    <message>
        <source>Fi&amp;x this line</source>
        <translation>Deze r&amp;egel herstellen</translation>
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
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
</context>
<context>
    <name>signalbox::TransferBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 van %2</translation>
    </message>
    <message>
        <source>Skip existing files</source>
        <translation>Bestaande overslaan</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Bestaande vervangen</translation>
    </message>
</context>
<context>
    <name>signalbox::Transfers</name>
    <message>
        <source>Downloading %1</source>
        <translation>%1 downloaden</translation>
    </message>
    <message numerus="yes">
        <source>Downloaded %Ln file(s) to %1</source>
        <translation>
            <numerusform>%Ln bestand gedownload naar %1</numerusform>
            <numerusform>%Ln bestanden gedownload naar %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>%1 uploaden</translation>
    </message>
    <message numerus="yes">
        <source>Uploaded %Ln file(s)</source>
        <translation>
            <numerusform>%Ln bestand geüpload</numerusform>
            <numerusform>%Ln bestanden geüpload</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln wacht</numerusform>
            <numerusform>%Ln wachten</numerusform>
        </translation>
    </message>
    <message>
        <source>Downloaded the files that %1 lacked</source>
        <translation>De bestanden die in %1 ontbraken zijn gedownload</translation>
    </message>
    <message>
        <source>Uploaded the files that the folder lacked</source>
        <translation>De bestanden die in de map ontbraken zijn geüpload</translation>
    </message>
</context>
<context>
    <name>signalbox::Tray</name>
    <message>
        <source>Stay in the &amp;tray when closed</source>
        <translation>Na sluiten in het systeem&amp;vak blijven</translation>
    </message>
    <message>
        <source>Show the window</source>
        <translation>Venster tonen</translation>
    </message>
    <message>
        <source>Show the alerts</source>
        <translation>Meldingen tonen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Afsluiten</translation>
    </message>
    <message>
        <source>This desktop has no system tray. Minimise the window to go on getting alerts.</source>
        <translation>Dit bureaublad heeft geen systeemvak. Minimaliseer het venster om meldingen te blijven krijgen.</translation>
    </message>
    <message numerus="yes">
        <source>Signalbox: %Ln new alert(s)</source>
        <translation>
            <numerusform>Signalbox: %Ln nieuwe melding</numerusform>
            <numerusform>Signalbox: %Ln nieuwe meldingen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::UploadPreview</name>
    <message>
        <source>Add to ignores</source>
        <translation>Aan ignores toevoegen</translation>
    </message>
    <message>
        <source>Files to upload</source>
        <translation>Te uploaden bestanden</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>De map kan niet worden gelezen.</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>Map lezen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln bestand</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) left out by “ignores”.</source>
        <translation>
            <numerusform>%Ln pad uitgesloten door ‘ignores’.</numerusform>
            <numerusform>%Ln paden uitgesloten door ‘ignores’.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>en nog %Ln</numerusform>
            <numerusform>en nog %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely a secret</source>
        <translation>Mogelijk een secret</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groot</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Negeren</translation>
    </message>
</context>
<context>
    <name>signalbox::Views</name>
    <message>
        <source>There is no view with this name.</source>
        <translation>Er is geen weergave met deze naam.</translation>
    </message>
    <message>
        <source>Saved the view “%1”.</source>
        <translation>Weergave ‘%1’ opgeslagen.</translation>
    </message>
    <message>
        <source>Copy this view to this computer to open it.</source>
        <translation>Kopieer deze weergave naar deze computer om die te openen.</translation>
    </message>
</context>
<context>
    <name>signalbox::ViewsMenu</name>
    <message>
        <source>Named &amp;views</source>
        <translation>Op&amp;geslagen weergaven</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Naam wijzigen</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Verwijderen</translation>
    </message>
    <message>
        <source>&amp;Back to what was open before</source>
        <translation>&amp;Terug naar wat eerder open was</translation>
    </message>
    <message>
        <source>&amp;Save this view…</source>
        <translation>Deze weergave op&amp;slaan…</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>Deze weergave opslaan</translation>
    </message>
    <message>
        <source>Save as a &amp;file…</source>
        <translation>Opslaan als &amp;bestand…</translation>
    </message>
    <message>
        <source>&amp;Open a view file…</source>
        <translation>Weergavebestand &amp;openen…</translation>
    </message>
    <message>
        <source>Rename the view</source>
        <translation>Naam van de weergave wijzigen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>A view has this name already, and will be replaced.</source>
        <translation>Er is al een weergave met deze naam. Die wordt vervangen.</translation>
    </message>
    <message>
        <source>A view keeps the open locations, the filter and the layout of the charts.</source>
        <translation>Een weergave bewaart de open locaties, het filter en de indeling van de grafieken.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Vervangen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Opslaan</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Naam wijzigen</translation>
    </message>
    <message>
        <source>Remove the view</source>
        <translation>Weergave verwijderen</translation>
    </message>
    <message>
        <source>“%1” will be removed. Its logs stay as they are.</source>
        <translation>‘%1’ wordt verwijderd. De logs blijven zoals ze zijn.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Save the view as a file</source>
        <translation>Weergave opslaan als bestand</translation>
    </message>
    <message>
        <source>Open a view file</source>
        <translation>Weergavebestand openen</translation>
    </message>
    <message>
        <source>Views (%1)</source>
        <translation>Weergaven (%1)</translation>
    </message>
    <message>
        <source>Connect to open this view?</source>
        <translation>Verbinden om deze weergave te openen?</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Locaties</translation>
    </message>
    <message>
        <source>It has locations on other computers. Signalbox would log in there with your keys.</source>
        <translation>De weergave heeft locaties op andere computers. Signalbox meldt zich daar dan aan met je sleutels.</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Weglaten</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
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
    <message>
        <source>Connect to host</source>
        <translation>Verbinden met host</translation>
    </message>
</context>
<context>
    <name>signalbox::YamlEditor</name>
    <message>
        <source>Text of the file</source>
        <translation>Tekst van het bestand</translation>
    </message>
</context>
</TS>
