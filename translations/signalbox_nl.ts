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
        <translation>Dit is geen adres. Schrijf host, user@host of user@host:port, met in de hostnaam alleen letters, cijfers, punten en koppeltekens middenin.</translation>
    </message>
    <message>
        <source>A user name has only letters, digits, dots and inner hyphens.</source>
        <translation>Een gebruikersnaam heeft alleen letters, cijfers, punten en koppeltekens middenin.</translation>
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
        <translation>Geeft JSON weer.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Opdrachten, elk met een eigen --help:</translation>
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
    <name>EnergyReport</name>
    <message>
        <source>Run</source>
        <translation>Run</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Bereik</translation>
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
</context>
<context>
    <name>GpuReport</name>
    <message>
        <source>The GPU driver does not answer.</source>
        <translation>Het GPU-stuurprogramma antwoordt niet.</translation>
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
        <translation>Alleen scalars gaan over de lijn: python3 op de host laat media weg.</translation>
    </message>
    <message>
        <source>The host has no python3, so media in the logs cross the link too.</source>
        <translation>De host heeft geen python3, dus media in de logs gaan ook over de lijn.</translation>
    </message>
    <message>
        <source>This account has only SFTP, so media in the logs cross the link too, and GPUs cannot be shown.</source>
        <translation>Dit account heeft alleen SFTP, dus media in de logs gaan ook over de lijn en GPU’s zijn niet te zien.</translation>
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
    <name>HostsFile</name>
    <message>
        <source>Another Signalbox is changing it. Try again.</source>
        <translation>Een andere Signalbox wijzigt het. Probeer het opnieuw.</translation>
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
    <message>
        <source>%1: The connection was lost. Trying again for a minute…</source>
        <translation>%1: De verbinding is verbroken. Een minuut lang opnieuw proberen…</translation>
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
        <source>Only folders and files on this computer or on SSH hosts can be opened.</source>
        <translation>Alleen mappen en bestanden op deze computer of op SSH-hosts kunnen worden geopend.</translation>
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
        <translation>Legt het vermogen in DIR vast als eventbestanden: een tijd lang, rond een opdracht, of tot onderbreking.</translation>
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
        <translation>-- verwacht een opdracht, en gaat niet samen met --duration of --detach.</translation>
    </message>
    <message>
        <source>%1: There is no such program.</source>
        <translation>%1: Dat programma bestaat niet.</translation>
    </message>
    <message>
        <source>A BMC is read by this command, so --detach cannot record it.</source>
        <translation>Een BMC wordt door deze opdracht gelezen, dus --detach kan die niet vastleggen.</translation>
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
        <translation>IPMI: de hulpmiddelen van FreeIPMI en ipmitool ontbreken. Installeer er een, of geef de BMC op in het profiel van de host.</translation>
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
        <translation>GPU’s: er is geen nvidia-smi of rocm-smi. Ze horen bij het stuurprogramma van de GPU.</translation>
    </message>
    <message>
        <source>GPUs: the driver gives no power reading. Check that nvidia-smi or rocm-smi shows watts.</source>
        <translation>GPU’s: het stuurprogramma geeft geen vermogen. Controleer of nvidia-smi of rocm-smi watts toont.</translation>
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
        <translation>Het wachtwoord komt uit SIGNALBOX_BMC_PASSWORD, de sleutelbos of een vraag.</translation>
    </message>
    <message>
        <source>The sensor that stands for the whole node.</source>
        <translation>De sensor die voor de hele node staat.</translation>
    </message>
    <message>
        <source>Run the host’s IPMI tools with sudo -n.</source>
        <translation>De IPMI-hulpmiddelen van de host met sudo -n uitvoeren.</translation>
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
    <name>Quantities</name>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>%1 kWh</source>
        <translation>%1 kWh</translation>
    </message>
    <message>
        <source>%1 Wh</source>
        <translation>%1 Wh</translation>
    </message>
    <message>
        <source>%1 kJ</source>
        <translation>%1 kJ</translation>
    </message>
    <message>
        <source>%1 J</source>
        <translation>%1 J</translation>
    </message>
    <message>
        <source>%1%2</source>
        <comment>a currency sign and an amount</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1 g</translation>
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
    <message>
        <source>The page to show: metrics, power, or hosts, which connects to every saved host.</source>
        <translation>De pagina om te tonen: metrics, power, of hosts, die met elke opgeslagen host verbindt.</translation>
    </message>
</context>
<context>
    <name>SftpLane</name>
    <message>
        <source>This account has only SFTP, and cannot run commands.</source>
        <translation>Dit account heeft alleen SFTP en kan geen opdrachten uitvoeren.</translation>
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
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Energy (%1)</source>
        <translation>Energie (%1)</translation>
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
        <translation>In de eerste niveaus zijn geen logs gezien.</translation>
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
        <source>Cancel</source>
        <translation>Annuleren</translation>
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
        <translation>host:path of ssh://… openen</translation>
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
        <source>A BMC is being recorded, and that ends if Signalbox quits. The other sensors go on being recorded.</source>
        <translation>Er wordt een BMC gemeten, en dat stopt als Signalbox afsluit. De andere sensoren worden verder gemeten.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Afsluiten</translation>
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
    <message>
        <source>This host cannot be reached</source>
        <translation>Deze host is niet bereikbaar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Opnieuw proberen</translation>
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
        <translation>Runs naar energie</translation>
    </message>
    <message>
        <source>%1 has no power data, so this is %2.</source>
        <translation>%1 heeft geen vermogensgegevens, dus dit is %2.</translation>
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
</context>
<context>
    <name>signalbox::ProblemBanner</name>
    <message>
        <source>The default settings are in use.</source>
        <translation>De standaardinstellingen worden gebruikt.</translation>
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
    <name>signalbox::RecordDialog</name>
    <message>
        <source>Run the host’s IPMI tools with sudo -n</source>
        <translation>IPMI-hulpmiddelen van de host met sudo -n uitvoeren</translation>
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
        <translation>Tot stoppen</translation>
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
        <translation>tot stoppen</translation>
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
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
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
    <name>signalbox::TariffBar</name>
    <message>
        <source>The GPUs, or else the node</source>
        <translation>De GPU’s, of anders de node</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Bereik</translation>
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
    <message>
        <source>Connect to host</source>
        <translation>Met host verbinden</translation>
    </message>
</context>
</TS>
