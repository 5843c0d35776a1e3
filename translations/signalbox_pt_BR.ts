<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Address</name>
    <message>
        <source>An address cannot hold a password. Signalbox asks for it when it connects.</source>
        <translation>Um endereço não pode conter senha. O Signalbox a pede ao conectar.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>A porta deve ser um número de 1 a 65535.</translation>
    </message>
    <message>
        <source>This is not an address. Write host, user@host or user@host:port, with only letters, digits, dots and inner hyphens in the host’s name.</source>
        <translation>Isto não é um endereço. Escreva host, user@host ou user@host:port, só com letras, dígitos, pontos e hifens internos no nome do host.</translation>
    </message>
    <message>
        <source>A user name has only letters, digits, dots and inner hyphens.</source>
        <translation>Um nome de usuário tem só letras, dígitos, pontos e hifens internos.</translation>
    </message>
</context>
<context>
    <name>Alert</name>
    <message>
        <source>Diverged</source>
        <translation>Divergiu</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Travou</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limiar</translation>
    </message>
    <message>
        <source>No improvement</source>
        <translation>Sem melhora</translation>
    </message>
    <message>
        <source>GPU idle</source>
        <translation>GPU ociosa</translation>
    </message>
    <message>
        <source>Disk full</source>
        <translation>Disco cheio</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminou</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parou</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Novo recorde</translation>
    </message>
    <message>
        <source>%1 has diverged</source>
        <translation>%1 divergiu</translation>
    </message>
    <message>
        <source>%1 has stalled</source>
        <translation>%1 travou</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 falhou</translation>
    </message>
    <message>
        <source>%1 has crossed a threshold</source>
        <translation>%1 cruzou um limiar</translation>
    </message>
    <message>
        <source>%1 has stopped improving</source>
        <translation>%1 parou de melhorar</translation>
    </message>
    <message>
        <source>%1 leaves a GPU idle</source>
        <translation>%1 está com uma GPU ociosa</translation>
    </message>
    <message>
        <source>A disk of %1 is nearly full</source>
        <translation>Um disco de %1 está quase cheio</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1 terminou</translation>
    </message>
    <message>
        <source>%1 has stopped</source>
        <translation>%1 parou</translation>
    </message>
    <message>
        <source>%1 has set a new best</source>
        <translation>%1 bateu um novo recorde</translation>
    </message>
</context>
<context>
    <name>Bmc</name>
    <message>
        <source>It refused the user name or the password, which was not tried again. Check both.</source>
        <translation>O usuário ou a senha foram recusados, e não houve nova tentativa. Verifique os dois.</translation>
    </message>
    <message>
        <source>It does not answer. Check the address, your network, and that IPMI over LAN is switched on.</source>
        <translation>Não responde. Verifique o endereço, sua rede e se o IPMI over LAN está ativado.</translation>
    </message>
    <message>
        <source>No session could be opened (%1). Allow cipher suite 3 or 17 for this user. A user name has at most 16 bytes, and a password 20.</source>
        <translation>Não foi possível abrir uma sessão (%1). Permita o conjunto de cifras 3 ou 17 para este usuário. Um nome de usuário tem no máximo 16 bytes, e uma senha, 20.</translation>
    </message>
    <message>
        <source>This Signalbox was built without FreeIPMI.</source>
        <translation>Este Signalbox foi compilado sem o FreeIPMI.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectada</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconhecido</translation>
    </message>
    <message>
        <source>It waits for resources.</source>
        <translation>Aguardando recursos.</translation>
    </message>
    <message>
        <source>It waits for resources (%1).</source>
        <translation>Aguardando recursos (%1).</translation>
    </message>
    <message>
        <source>It was stopped on request.</source>
        <translation>Foi parada a pedido.</translation>
    </message>
    <message>
        <source>The host or Slurm told it to end.</source>
        <translation>Foi encerrada pelo host ou pelo Slurm.</translation>
    </message>
    <message>
        <source>It stopped itself after %1 without use.</source>
        <translation>Parou sozinha após %1 sem uso.</translation>
    </message>
    <message>
        <source>It stopped itself after running for %1.</source>
        <translation>Parou sozinha após rodar por %1.</translation>
    </message>
    <message>
        <source>It stopped itself at %1.</source>
        <translation>Parou sozinha às %1.</translation>
    </message>
    <message>
        <source>Its host does not answer, so it may still be running.</source>
        <translation>O host não responde, então ela ainda pode estar rodando.</translation>
    </message>
    <message>
        <source>For a container, install Podman, Docker or Apptainer and choose it in the host’s profile.</source>
        <translation>Para um contêiner, instale o Podman, o Docker ou o Apptainer e escolha-o no perfil do host.</translation>
    </message>
    <message>
        <source>For a container, choose a runtime in the host’s profile (it has %1).</source>
        <translation>Para um contêiner, escolha um runtime no perfil do host (ele tem %1).</translation>
    </message>
    <message>
        <source>The host has no TensorBoard. Install it there with “python3 -m pip install tensorboard”, or activate an environment that has it in the profile’s set-up lines.</source>
        <translation>O host não tem o TensorBoard. Instale-o lá com “python3 -m pip install tensorboard” ou ative, nas linhas de preparação do perfil, um ambiente que o tenha.</translation>
    </message>
    <message>
        <source>The image %1 needs a container runtime.</source>
        <translation>A imagem %1 precisa de um runtime de contêineres.</translation>
    </message>
    <message>
        <source>The log dir %1 is not a folder that can be read.</source>
        <translation>A pasta de logs %1 não é uma pasta legível.</translation>
    </message>
    <message>
        <source>Buckets need rclone on the host. Install it, or load it in the profile’s set-up lines.</source>
        <translation>Os buckets precisam do rclone no host. Instale-o ou carregue-o nas linhas de preparação do perfil.</translation>
    </message>
    <message>
        <source>A bucket cannot be read: %1</source>
        <translation>Não é possível ler um bucket: %1</translation>
    </message>
    <message>
        <source>The instance cannot be shared, because %1 cannot be written to.</source>
        <translation>A instância não pode ser compartilhada, pois não é possível gravar em %1.</translation>
    </message>
    <message>
        <source>Others can enter %1, so it cannot hold a token. Give the profile another work folder.</source>
        <translation>Outros podem entrar em %1, por isso ela não pode guardar um token. Dê ao perfil outra pasta de trabalho.</translation>
    </message>
    <message>
        <source>An instance named %1 is already running. Stop it, or choose another name.</source>
        <translation>Uma instância chamada %1 já está rodando. Pare-a ou escolha outro nome.</translation>
    </message>
    <message>
        <source>There is no instance named %1.</source>
        <translation>Não há instância chamada %1.</translation>
    </message>
    <message>
        <source>The record of the instance %1 is damaged: %2</source>
        <translation>O registro da instância %1 está danificado: %2</translation>
    </message>
    <message>
        <source>A newer Signalbox started the instance %1, so this one leaves it alone.</source>
        <translation>Um Signalbox mais recente iniciou a instância %1, por isso este não mexe nela.</translation>
    </message>
    <message>
        <source>The instance %1 is not running.</source>
        <translation>A instância %1 não está rodando.</translation>
    </message>
    <message>
        <source>The instance %1 runs on %2. Open it through a profile for that host.</source>
        <translation>A instância %1 roda em %2. Abra-a por um perfil desse host.</translation>
    </message>
    <message>
        <source>The instance %1 was told to stop, and has not done so yet.</source>
        <translation>A instância %1 recebeu ordem de parar e ainda não parou.</translation>
    </message>
    <message>
        <source>TensorBoard ended with exit code %1.</source>
        <translation>O TensorBoard terminou com o código de saída %1.</translation>
    </message>
    <message>
        <source>Slurm cannot be asked about it: %1</source>
        <translation>Não é possível consultar o Slurm sobre ela: %1</translation>
    </message>
    <message>
        <source>TensorBoard did not come up within half an hour.</source>
        <translation>O TensorBoard não subiu em meia hora.</translation>
    </message>
    <message>
        <source>It ended without a word. The host may have restarted, or it was killed.</source>
        <translation>Terminou sem deixar registro. O host pode ter reiniciado, ou o processo foi morto.</translation>
    </message>
    <message>
        <source>It failed on the host: %1</source>
        <translation>Falhou no host: %1</translation>
    </message>
</context>
<context>
    <name>BoardCommand</name>
    <message>
        <source>Starts a TensorBoard on a host, and prints its name when it is up.</source>
        <translation>Inicia um TensorBoard em um host e imprime o nome quando ele estiver no ar.</translation>
    </message>
    <message>
        <source>Lists your instances, and those that others share.</source>
        <translation>Lista suas instâncias e as que outros compartilham.</translation>
    </message>
    <message>
        <source>Prints a URL on this computer, and holds the tunnel until Ctrl+C.</source>
        <translation>Imprime uma URL neste computador e mantém o túnel até Ctrl+C.</translation>
    </message>
    <message>
        <source>Stops an instance, and keeps its settings.</source>
        <translation>Interrompe uma instância e mantém suas configurações.</translation>
    </message>
    <message>
        <source>Starts an instance afresh with its settings.</source>
        <translation>Inicia uma instância de novo com suas configurações.</translation>
    </message>
    <message>
        <source>Stops an instance and forgets it. The logs stay.</source>
        <translation>Interrompe e remove uma instância. Os logs permanecem.</translation>
    </message>
    <message>
        <source>Say what to do with TensorBoard instances.</source>
        <translation>Informe o que fazer com as instâncias do TensorBoard.</translation>
    </message>
    <message>
        <source>There is no instance with this name. See signalbox board list.</source>
        <translation>Não há instância com este nome. Veja signalbox board list.</translation>
    </message>
    <message>
        <source>Several instances have this name. Add --host, or write OWNER/NAME.</source>
        <translation>Várias instâncias têm este nome. Acrescente --host ou escreva OWNER/NAME.</translation>
    </message>
    <message>
        <source>Ask only this host.</source>
        <translation>Consulta só este host.</translation>
    </message>
    <message>
        <source>“%1” is not a port.</source>
        <translation>“%1” não é uma porta.</translation>
    </message>
    <message>
        <source>Only its owner can change this instance.</source>
        <translation>Só o dono pode alterar esta instância.</translation>
    </message>
    <message>
        <source>A folder on the host, or s3://bucket/prefix.</source>
        <translation>Uma pasta no host, ou s3://bucket/prefix.</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>Para que ela serve.</translation>
    </message>
    <message>
        <source>Stop after this long unused: 1h by default, or “never”.</source>
        <translation>Encerra após este tempo sem uso: 1h por padrão, ou “never”.</translation>
    </message>
    <message>
        <source>Stop after running this long.</source>
        <translation>Encerra após rodar por este tempo.</translation>
    </message>
    <message>
        <source>Stop at this time of day, by this computer’s clock.</source>
        <translation>Encerra neste horário, pelo relógio deste computador.</translation>
    </message>
    <message>
        <source>Use this container, even if the host has TensorBoard.</source>
        <translation>Usa este contêiner, mesmo que o host tenha o TensorBoard.</translation>
    </message>
    <message>
        <source>Slurm’s partition.</source>
        <translation>A partição do Slurm.</translation>
    </message>
    <message>
        <source>CPUs to reserve on Slurm.</source>
        <translation>CPUs a reservar no Slurm.</translation>
    </message>
    <message>
        <source>Memory to reserve on Slurm.</source>
        <translation>Memória a reservar no Slurm.</translation>
    </message>
    <message>
        <source>The host to run it on.</source>
        <translation>O host onde executá-la.</translation>
    </message>
    <message>
        <source>Whether the users of the shared folder may open it.</source>
        <translation>Se os usuários da pasta compartilhada podem abri-la.</translation>
    </message>
    <message>
        <source>A flag for TensorBoard. It may be repeated.</source>
        <translation>Uma opção para o TensorBoard. Pode ser repetida.</translation>
    </message>
    <message>
        <source>Show this bucket’s logs too, read-only. It may be repeated.</source>
        <translation>Mostra também os logs deste bucket, somente leitura. Pode ser repetida.</translation>
    </message>
    <message>
        <source>The same for a bucket that plugins may write to.</source>
        <translation>O mesmo para um bucket em que os plugins podem gravar.</translation>
    </message>
    <message>
        <source>Return without waiting until it is up.</source>
        <translation>Retorna sem esperar que ela esteja no ar.</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Compartilhada</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Individual</translation>
    </message>
    <message>
        <source>The port on this computer. By default any that is free.</source>
        <translation>A porta neste computador. Por padrão, qualquer uma livre.</translation>
    </message>
    <message>
        <source>The instance %1 has stopped.</source>
        <translation>A instância %1 parou.</translation>
    </message>
    <message>
        <source>%1 had already ended.</source>
        <translation>%1 já tinha terminado.</translation>
    </message>
</context>
<context>
    <name>BoardHost</name>
    <message>
        <source>TensorBoard instances need a shell and python3, version 3.6 or later, on the host.</source>
        <translation>As instâncias do TensorBoard precisam de um shell e do python3, versão 3.6 ou posterior, no host.</translation>
    </message>
    <message>
        <source>The host closed the tunnel’s channel. It may allow only one session at a time.</source>
        <translation>O host fechou o canal do túnel. Talvez ele só permita uma sessão por vez.</translation>
    </message>
    <message>
        <source>The tunnel could not be made: %1</source>
        <translation>Não foi possível criar o túnel: %1</translation>
    </message>
</context>
<context>
    <name>BoardParameter</name>
    <message>
        <source>How many points or images of each tag are kept.</source>
        <translation>Quantos pontos ou imagens de cada tag são mantidos.</translation>
    </message>
    <message>
        <source>Seconds between looks for new data. 0 reads it once.</source>
        <translation>Segundos entre as buscas por novos dados. 0 lê uma só vez.</translation>
    </message>
    <message>
        <source>Whether all of a run’s event files are followed, and not only the newest.</source>
        <translation>Se todos os arquivos de eventos de uma execução são acompanhados, e não só o mais recente.</translation>
    </message>
    <message>
        <source>Seconds after which a silent file is no longer followed. -1 is never.</source>
        <translation>Segundos após os quais um arquivo parado deixa de ser acompanhado. -1 é nunca.</translation>
    </message>
    <message>
        <source>How many runs are read at once.</source>
        <translation>Quantas execuções são lidas ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Whether points are dropped that a restart has gone back over.</source>
        <translation>Se os pontos refeitos após um reinício são descartados.</translation>
    </message>
    <message>
        <source>Whether a file is opened again when a sync has replaced it.</source>
        <translation>Se um arquivo é reaberto quando uma sincronização o substitui.</translation>
    </message>
    <message>
        <source>The title of the browser’s tab.</source>
        <translation>O título da aba do navegador.</translation>
    </message>
</context>
<context>
    <name>BoardSpec</name>
    <message>
        <source>A name has up to 63 of a–z, 0–9 and “-”, and does not start with “-”.</source>
        <translation>Um nome tem até 63 caracteres entre a–z, 0–9 e “-”, e não começa com “-”.</translation>
    </message>
    <message numerus="yes">
        <source>A description has at most %Ln character(s).</source>
        <translation>
            <numerusform>Uma descrição tem no máximo %Ln caractere.</numerusform>
            <numerusform>Uma descrição tem no máximo %Ln caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the log dir: a folder on the host, or s3://bucket/prefix.</source>
        <translation>Informe a pasta de logs: uma pasta no host, ou s3://bucket/prefix.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>“%1” não é o nome de uma imagem.</translation>
    </message>
    <message>
        <source>Only Slurm reserves a partition, CPUs or memory, and this host has no scheduler.</source>
        <translation>Só o Slurm reserva partição, CPUs ou memória, e este host não tem escalonador.</translation>
    </message>
    <message>
        <source>“%1” is not a number of CPUs.</source>
        <translation>“%1” não é um número de CPUs.</translation>
    </message>
    <message>
        <source>“%1” is not an amount of memory, such as 4G.</source>
        <translation>“%1” não é uma quantidade de memória, como 4G.</translation>
    </message>
    <message>
        <source>“%1” is not a length of time, such as 30m, 8h or 2d.</source>
        <translation>“%1” não é uma duração, como 30m, 8h ou 2d.</translation>
    </message>
    <message>
        <source>“%1” is not a time of day, such as 18:30.</source>
        <translation>“%1” não é um horário, como 18:30.</translation>
    </message>
    <message>
        <source>A shared instance needs a shared folder in the host’s profile.</source>
        <translation>Uma instância compartilhada precisa de uma pasta compartilhada no perfil do host.</translation>
    </message>
    <message>
        <source>There is no launch parameter “%1”. There are %2.</source>
        <translation>Não existe o parâmetro de inicialização “%1”. Existem %2.</translation>
    </message>
    <message>
        <source>The launch parameter %1 needs a value.</source>
        <translation>O parâmetro de inicialização %1 precisa de um valor.</translation>
    </message>
    <message>
        <source>After %1 unused</source>
        <translation>Após %1 sem uso</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Após %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Às %1</translation>
    </message>
    <message>
        <source>Only when it is stopped</source>
        <translation>Só quando for parada</translation>
    </message>
</context>
<context>
    <name>Bucket</name>
    <message>
        <source>Chosen</source>
        <translation>Escolhido</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Somente leitura</translation>
    </message>
    <message>
        <source>Not listed by the service</source>
        <translation>Não listado pelo serviço</translation>
    </message>
</context>
<context>
    <name>BucketSource</name>
    <message>
        <source>rclone’s list of objects cannot be read.</source>
        <translation>Não é possível ler a lista de objetos do rclone.</translation>
    </message>
</context>
<context>
    <name>Buckets</name>
    <message>
        <source>These credentials may not list buckets. Choose a bucket by its name.</source>
        <translation>Estas credenciais não podem listar buckets. Escolha um bucket pelo nome.</translation>
    </message>
    <message>
        <source>There is already a bucket of that name.</source>
        <translation>Já existe um bucket com esse nome.</translation>
    </message>
    <message>
        <source>The profile %1 has not chosen that bucket.</source>
        <translation>O perfil %1 não escolheu esse bucket.</translation>
    </message>
</context>
<context>
    <name>CacheCommand</name>
    <message>
        <source>Shows how much of what was read from hosts is kept on this computer.</source>
        <translation>Mostra quanto do que foi lido dos hosts está guardado neste computador.</translation>
    </message>
    <message>
        <source>Remove all of it.</source>
        <translation>Remove tudo.</translation>
    </message>
    <message>
        <source>Keep at most this much, such as 500M or 20G. 0 keeps nothing.</source>
        <translation>Guarda no máximo este tamanho, como 500M ou 20G. 0 não guarda nada.</translation>
    </message>
    <message>
        <source>--limit takes a size such as 500M or 20G.</source>
        <translation>--limit aceita um tamanho como 500M ou 20G.</translation>
    </message>
</context>
<context>
    <name>CacheUse</name>
    <message>
        <source>Incomplete. The next copy goes on from here.</source>
        <translation>Incompleta. A próxima cópia continua daqui.</translation>
    </message>
    <message>
        <source>In use by %1</source>
        <translation>Em uso por %1</translation>
    </message>
    <message>
        <source>Last used %1</source>
        <translation>Último uso: %1</translation>
    </message>
    <message>
        <source>%1 of %2 used · %3 free on the disk</source>
        <translation>Em uso: %1 de %2 · %3 livres no disco</translation>
    </message>
    <message>
        <source>%1 used · no cap · %2 free on the disk</source>
        <translation>Em uso: %1 · sem limite · %2 livres no disco</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>Will queue</source>
        <translation>Vai para a fila</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln node(s) idle</source>
        <translation>
            <numerusform>%L1 de %Ln nó ocioso</numerusform>
            <numerusform>%L1 de %Ln nós ociosos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>%Ln livre</numerusform>
            <numerusform>%Ln livres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln na fila</numerusform>
            <numerusform>%Ln na fila</numerusform>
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
        <translation>O baseline não tem %1, então estes valores não são diferenças</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) cannot be placed by %1</source>
        <translation>
            <numerusform>%Ln execução não pode ser plotada por %1</numerusform>
            <numerusform>%Ln execuções não podem ser plotadas por %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Time since the start</source>
        <translation>Tempo desde o início</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Horário</translation>
    </message>
    <message>
        <source>Energy, %1</source>
        <translation>Energia, %1</translation>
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
        <translation>Média ± desvio padrão</translation>
    </message>
    <message>
        <source>Mean and range</source>
        <translation>Média e faixa</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Median ± standard deviation</source>
        <translation>Mediana ± desvio padrão</translation>
    </message>
    <message>
        <source>Median and range</source>
        <translation>Mediana e faixa</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Smoothing: %1</source>
        <translation>Suavização: %1</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>The file is empty. It needs “name”, “handler” and “image”.</source>
        <translation>O arquivo está vazio. Ele precisa de “name”, “handler” e “image”.</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>The file must hold keys with values. Start with “name”, “handler” and “image”.</source>
        <translation>O arquivo deve ter chaves com valores. Comece por “name”, “handler” e “image”.</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Adicionar “%1”</translation>
    </message>
    <message>
        <source>“%1” has no value. Write it like “%2”.</source>
        <translation>“%1” não tem valor. Escreva assim: “%2”.</translation>
    </message>
    <message>
        <source>The key “%1” is missing. Add a line like “%2”.</source>
        <translation>Falta a chave “%1”. Adicione uma linha como “%2”.</translation>
    </message>
    <message>
        <source>“params” is deprecated. Write “environment”.</source>
        <translation>“params” está obsoleto. Escreva “environment”.</translation>
    </message>
    <message>
        <source>Remove “params”</source>
        <translation>Remover “params”</translation>
    </message>
    <message>
        <source>Move to “environment”</source>
        <translation>Mover para “environment”</translation>
    </message>
    <message>
        <source>“params” is deprecated, and ignored because “environment” is set. Remove it.</source>
        <translation>“params” está obsoleto e é ignorado porque “environment” está definido. Remova-o.</translation>
    </message>
    <message>
        <source>“params” is deprecated, and ignored because “environment” is set. Once moved there, these will take effect: %1.</source>
        <translation>“params” está obsoleto e é ignorado porque “environment” está definido. Depois de movidas, estas variáveis passam a valer: %1.</translation>
    </message>
    <message>
        <source>“%1” has no effect, because “%2” runs in its place. Keep one of them.</source>
        <translation>“%1” não tem efeito, pois “%2” roda no lugar. Mantenha só um dos dois.</translation>
    </message>
    <message>
        <source>“%1” needs “toolkit: %2”.</source>
        <translation>“%1” exige “toolkit: %2”.</translation>
    </message>
    <message>
        <source>The handler is not called, because “%1” runs in its place.</source>
        <translation>O handler não é chamado, pois “%1” roda no lugar.</translation>
    </message>
    <message>
        <source>This folder holds no Python file, so the handler is not checked until launch.</source>
        <translation>Esta pasta não tem arquivos Python, então o handler só será verificado na submissão.</translation>
    </message>
    <message>
        <source>The project has no %1. Name a module in the folder of this file.</source>
        <translation>O projeto não tem %1. Informe um módulo da pasta deste arquivo.</translation>
    </message>
    <message>
        <source>%1 defines no function “%2”. Name one that it does.</source>
        <translation>%1 não define a função “%2”. Informe uma que exista nele.</translation>
    </message>
    <message>
        <source>This leaves %1 out of the upload, and the handler is in it. Remove this entry, or make it narrower.</source>
        <translation>Isto deixa %1 fora do upload, e o handler está nele. Remova esta entrada ou restrinja-a.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>ClusterWords</name>
    <message>
        <source>Busy</source>
        <translation>Ocupado</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ocioso</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Ligando</translation>
    </message>
    <message>
        <source>Finishing jobs</source>
        <translation>Terminando jobs</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Desligando</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Indisponível</translation>
    </message>
    <message>
        <source>Off and unavailable</source>
        <translation>Desligado e indisponível</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligado</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconhecido</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln scalable node(s) on</source>
        <translation>
            <numerusform>%L1 de %Ln nó escalável ligado</numerusform>
            <numerusform>%L1 de %Ln nós escaláveis ligados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln always on</source>
        <translation>
            <numerusform>%Ln sempre ligado</numerusform>
            <numerusform>%Ln sempre ligados</numerusform>
        </translation>
    </message>
    <message>
        <source>Slurm’s power saving covers no node of this cluster, so it cannot be scaled.</source>
        <translation>A economia de energia do Slurm não cobre nenhum nó deste cluster, por isso ele não pode ser escalado.</translation>
    </message>
    <message>
        <source>Slurm also scales by itself: it starts nodes for waiting jobs, and may stop idle ones.</source>
        <translation>O Slurm também escala sozinho: liga nós para os jobs em espera e pode desligar os ociosos.</translation>
    </message>
    <message>
        <source>Slurm also scales by itself: it starts nodes for waiting jobs, and stops a node that has been idle for %1.</source>
        <translation>O Slurm também escala sozinho: liga nós para os jobs em espera e desliga um nó ocioso há %1.</translation>
    </message>
    <message>
        <source>No paid node is on.</source>
        <translation>Nenhum nó pago está ligado.</translation>
    </message>
    <message numerus="yes">
        <source>%1 per hour for %Ln paid node(s), and about %2 since booting.</source>
        <translation>
            <numerusform>%1 por hora por %Ln nó pago, e cerca de %2 desde que ligou.</numerusform>
            <numerusform>%1 por hora por %Ln nós pagos, e cerca de %2 desde que ligaram.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln paid node(s) sitting idle, at %2 per hour.</source>
        <translation>
            <numerusform>%1 tem %Ln nó pago ocioso, a %2 por hora.</numerusform>
            <numerusform>%1 tem %Ln nós pagos ociosos, a %2 por hora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has had %Ln paid node(s) sitting idle for %2, at %3 per hour.</source>
        <translation>
            <numerusform>%1 tem %Ln nó pago ocioso há %2, a %3 por hora.</numerusform>
            <numerusform>%1 tem %Ln nós pagos ociosos há %2, a %3 por hora.</numerusform>
        </translation>
    </message>
    <message>
        <source>The machine cannot be asked what runs on it: %1</source>
        <translation>Não é possível consultar o que roda na máquina: %1</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>Processo %1</translation>
    </message>
    <message>
        <source>%1 is on.</source>
        <translation>%1 está ligado.</translation>
    </message>
    <message>
        <source>The stop command of %1 has succeeded.</source>
        <translation>O comando de desligar %1 foi bem-sucedido.</translation>
    </message>
    <message>
        <source>Slurm is starting %1.</source>
        <translation>O Slurm está ligando %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is already at %Ln node(s).</source>
        <translation>
            <numerusform>%1 já está com %Ln nó.</numerusform>
            <numerusform>%1 já está com %Ln nós.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slurm is stopping %1.</source>
        <translation>O Slurm está desligando %1.</translation>
    </message>
    <message numerus="yes">
        <source>Slurm will stop %1 after the end of %Ln job(s).</source>
        <translation>
            <numerusform>O Slurm desligará %1 após o fim de %Ln job.</numerusform>
            <numerusform>O Slurm desligará %1 após o fim de %Ln jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled %Ln job(s). Slurm is stopping %1.</source>
        <translation>
            <numerusform>%Ln job cancelado. O Slurm está desligando %1.</numerusform>
            <numerusform>%Ln jobs cancelados. O Slurm está desligando %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>It did not finish within %L1 s.</source>
        <translation>Não terminou em %L1 s.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>error: %1</source>
        <translation>erro: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>The same as a LOCATION.</source>
        <translation>O mesmo que um LOCATION.</translation>
    </message>
    <message>
        <source>Several locations, each with a name for its runs.</source>
        <translation>Vários locais, cada um com um nome para suas execuções.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>“%1” was not expected.</source>
        <translation>Argumento inesperado: “%1”.</translation>
    </message>
    <message>
        <source>A LOCATION is empty.</source>
        <translation>Um argumento LOCATION está vazio.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. It takes one of: %3.</source>
        <translation>--%1 não pode ser “%2”. Valores aceitos: %3.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>A LOCATION is a folder of logs, an event file, or a CSV or JSON log.</source>
        <translation>Um LOCATION é uma pasta de logs, um arquivo de eventos ou um log CSV ou JSON.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opções:</translation>
    </message>
    <message>
        <source>Give at least one LOCATION.</source>
        <translation>Informe pelo menos um LOCATION.</translation>
    </message>
    <message>
        <source>The display cannot be opened.</source>
        <translation>Não foi possível abrir o display.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>On an SSH host it is [user@]host:path or ssh://[user@]host[:port]/path.</source>
        <translation>Em um host SSH, é [user@]host:path ou ssh://[user@]host[:port]/path.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Comandos, cada um com seu próprio --help:</translation>
    </message>
    <message>
        <source>In S3 it is s3://[profile@]bucket/prefix.</source>
        <translation>No S3 é s3://[profile@]bucket/prefix.</translation>
    </message>
</context>
<context>
    <name>ConfigCommands</name>
    <message>
        <source>Validates a training.yaml or a Batch AI job.json, here or on a host. It exits with 1 if there are errors.</source>
        <translation>Valida um training.yaml ou um job.json do Batch AI, aqui ou em um host. Sai com 1 se houver erros.</translation>
    </message>
    <message>
        <source>Writes a training.yaml, and a small train.py unless the folder has a handler. It replaces no file.</source>
        <translation>Cria um training.yaml e, se a pasta não tiver um handler, um pequeno train.py. Não substitui nenhum arquivo.</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of training.yaml, for other editors.</source>
        <translation>Imprime o JSON Schema do training.yaml, para outros editores.</translation>
    </message>
    <message>
        <source>Prints a Batch AI job.json as a training.yaml, and warns of what it could not carry over.</source>
        <translation>Imprime um job.json do Batch AI como training.yaml e avisa sobre o que não pôde ser convertido.</translation>
    </message>
    <message>
        <source>Write to this file, which must be new.</source>
        <translation>Grava neste arquivo, que deve ser novo.</translation>
    </message>
    <message>
        <source>This is no Batch AI job.json.</source>
        <translation>Isto não é um job.json do Batch AI.</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Connections</name>
    <message>
        <source>This needs a path on this computer or on a host, not a bucket.</source>
        <translation>Aqui é preciso um caminho neste computador ou em um host, não um bucket.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Clear the search</source>
        <translation>Limpar a busca</translation>
    </message>
</context>
<context>
    <name>Conversion</name>
    <message>
        <source>This is no Batch AI job: it has no “properties”.</source>
        <translation>Isto não é um job do Batch AI: falta “properties”.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Look for a missing or extra comma, quote or bracket.</source>
        <translation>Isto não é JSON válido (%1). Procure vírgulas, aspas, colchetes ou chaves a mais ou a menos.</translation>
    </message>
    <message>
        <source>The job names nothing that Signalbox can run. Give it “customToolkitSettings” with a “commandLine”.</source>
        <translation>O job não indica nada que o Signalbox possa executar. Adicione “customToolkitSettings” com um “commandLine”.</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Put those files in the host’s shared folder, which $AZ_BATCHAI_JOB_MOUNT_ROOT names.</source>
        <translation>“%1” não foi convertido. Coloque esses arquivos na pasta compartilhada do host, indicada por $AZ_BATCHAI_JOB_MOUNT_ROOT.</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Add them to the host’s secret variables.</source>
        <translation>“%1” não foi convertido. Adicione-os às variáveis secretas do host.</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Check that the job works without it.</source>
        <translation>“%1” não foi convertido. Verifique se o job funciona sem isso.</translation>
    </message>
</context>
<context>
    <name>CsvRows</name>
    <message>
        <source>The row that starts on line %1 is longer than the limit of %L2 MiB, perhaps because a quote is not closed. The file was not read beyond it.</source>
        <translation>O registro que começa na linha %1 excede o limite de %L2 MiB, talvez por haver aspas não fechadas. O arquivo não foi lido a partir daí.</translation>
    </message>
    <message>
        <source>No header with numbers under it was found in the first %L1 lines.</source>
        <translation>Nenhum cabeçalho seguido de números foi encontrado nas primeiras %L1 linhas.</translation>
    </message>
    <message>
        <source>Line %1 has more than %L2 columns. The file was not read beyond it.</source>
        <translation>A linha %1 tem mais de %L2 colunas. O arquivo não foi lido a partir daí.</translation>
    </message>
    <message>
        <source>Line %1 names the column “%2” twice. The second is shown as “%3”.</source>
        <translation>A linha %1 traz a coluna “%2” duas vezes. A segunda é mostrada como “%3”.</translation>
    </message>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3, and was skipped.</source>
        <translation>A linha %1 foi ignorada: seu número de células é %L2, e o do cabeçalho é %L3.</translation>
    </message>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3. The header does not say what such rows hold, so they are shown as “%4” to “%5”.</source>
        <translation>A linha %1 tem %L2 células, mas o cabeçalho tem %L3. O cabeçalho não diz o que essas linhas contêm, por isso elas são mostradas como “%4” a “%5”.</translation>
    </message>
    <message>
        <source>It has no header with rows of numbers under it. Columns must be separated by commas, semicolons or tabs.</source>
        <translation>O arquivo não tem um cabeçalho seguido de linhas de números. As colunas devem ser separadas por vírgula, ponto e vírgula ou tabulação.</translation>
    </message>
    <message>
        <source>The quotation mark that opens on line %1 is never closed, so the lines from there on were not read.</source>
        <translation>As aspas abertas na linha %1 nunca são fechadas, por isso as linhas a partir dali não foram lidas.</translation>
    </message>
    <message>
        <source>It is not a text file: line %1 holds binary data. If it is a spreadsheet or an archive, save or unpack it as CSV.</source>
        <translation>Não é um arquivo de texto: a linha %1 contém dados binários. Se for uma planilha ou um arquivo compactado, salve ou extraia como CSV.</translation>
    </message>
</context>
<context>
    <name>Dataset</name>
    <message>
        <source>“%1” is no size. Write it like “200G”.</source>
        <translation>“%1” não é um tamanho. Escreva como “200G”.</translation>
    </message>
    <message>
        <source>Say where the dataset is: a folder, host:folder or s3://bucket.</source>
        <translation>Informe onde está o dataset: uma pasta, host:folder ou s3://bucket.</translation>
    </message>
    <message>
        <source>A dataset in a bucket cannot be staged as “%1”. Choose one of: %2.</source>
        <translation>Um dataset em um bucket não pode ser entregue como “%1”. Escolha entre: %2.</translation>
    </message>
    <message>
        <source>A dataset in a folder cannot be staged as “%1”. Choose one of: %2.</source>
        <translation>Um dataset em uma pasta não pode ser entregue como “%1”. Escolha entre: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be an id. Use up to 128 of the letters A to Z, digits and “_.@+-”, and start with a letter or a digit.</source>
        <translation>“%1” não pode ser um id. Use até 128 caracteres entre as letras de A a Z, dígitos e “_.@+-”, e comece com letra ou dígito.</translation>
    </message>
</context>
<context>
    <name>DatasetChecks</name>
    <message>
        <source>“%1” and “%2” would share the variable %3, so it is not set. Rename one, or use context.dataset_paths.</source>
        <translation>“%1” e “%2” dividiriam a variável %3, por isso ela não é definida. Renomeie um deles ou use context.dataset_paths.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write one of: %3.</source>
        <translation>“%1” não pode ser “%2”. Escreva um destes: %3.</translation>
    </message>
    <message>
        <source>“%1” has no effect, because “datasets” has no such alias.</source>
        <translation>“%1” não tem efeito, pois “datasets” não tem esse alias.</translation>
    </message>
    <message>
        <source>The dataset “%1” is not registered, so the job gets its id but no folder. Add it on the Data page.</source>
        <translation>O dataset “%1” não está registrado, por isso o job recebe o id, mas nenhuma pasta. Adicione-o na página Dados.</translation>
    </message>
</context>
<context>
    <name>DatasetCommand</name>
    <message>
        <source>Registers a folder, host:folder or s3://bucket/prefix under an id.</source>
        <translation>Registra uma pasta, host:folder ou s3://bucket/prefix sob um id.</translation>
    </message>
    <message>
        <source>Lists the registered datasets.</source>
        <translation>Lista os datasets registrados.</translation>
    </message>
    <message>
        <source>Forgets an id. Its files and its copies stay.</source>
        <translation>Esquece um id. Os arquivos e as cópias permanecem.</translation>
    </message>
    <message>
        <source>Recommends how a dataset should reach a host’s jobs.</source>
        <translation>Recomenda como um dataset deve chegar aos jobs de um host.</translation>
    </message>
    <message>
        <source>Copies what has changed to a host’s cache, ahead of any job.</source>
        <translation>Copia o que mudou para o cache de um host, antes de qualquer job.</translation>
    </message>
    <message>
        <source>Shows a host’s cache of datasets, sets its cap, or evicts a copy.</source>
        <translation>Mostra o cache de datasets de um host, define o limite ou remove uma cópia.</translation>
    </message>
    <message>
        <source>Moves a folder to a bucket, and deletes it once the upload is verified.</source>
        <translation>Move uma pasta para um bucket e a exclui depois de verificar o upload.</translation>
    </message>
    <message>
        <source>Say what to do with datasets.</source>
        <translation>Informe o que fazer com os datasets.</translation>
    </message>
    <message>
        <source>The host. This computer is “local”.</source>
        <translation>O host. Este computador é “local”.</translation>
    </message>
    <message>
        <source>Name the host with --host. This computer is “local”.</source>
        <translation>Indique o host com --host. Este computador é “local”.</translation>
    </message>
    <message>
        <source>How it reaches jobs: %1. Without this, each launch takes the recommended way.</source>
        <translation>Como ele chega aos jobs: %1. Sem isto, cada submissão usa o modo recomendado.</translation>
    </message>
    <message>
        <source>The most that a mount of it keeps on disk. The default is 10G.</source>
        <translation>O máximo que uma montagem dele guarda em disco. O padrão é 10G.</translation>
    </message>
    <message>
        <source>Replace a dataset that has this id.</source>
        <translation>Substitui o dataset que tiver este id.</translation>
    </message>
    <message>
        <source>The folder was not checked. %1</source>
        <translation>A pasta não foi verificada. %1</translation>
    </message>
    <message>
        <source>Keep the copy in step with its source until interrupted.</source>
        <translation>Mantém a cópia sincronizada com a origem até ser interrompido.</translation>
    </message>
    <message>
        <source>How long to rest between looks at the source. The default is 30.</source>
        <translation>Quanto esperar entre as verificações da origem. O padrão é 30.</translation>
    </message>
    <message>
        <source>--every takes a number of seconds from 0.1, and needs --follow.</source>
        <translation>--every aceita um número de segundos a partir de 0.1 e exige --follow.</translation>
    </message>
    <message>
        <source>Evict the least recently used copies beyond this size, or “none”.</source>
        <translation>Acima deste tamanho, remove as cópias sem uso há mais tempo. Aceita “none”.</translation>
    </message>
    <message>
        <source>Delete the copies of this dataset that no job needs.</source>
        <translation>Exclui as cópias deste dataset de que nenhum job precisa.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln arquivo</numerusform>
            <numerusform>%Ln arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation>Não pede confirmação.</translation>
    </message>
    <message>
        <source>Delete %1 once it is in the bucket?</source>
        <translation>Excluir %1 quando estiver no bucket?</translation>
    </message>
    <message>
        <source>It was not moved. Confirm, or add --yes.</source>
        <translation>A pasta não foi movida. Confirme ou acrescente --yes.</translation>
    </message>
</context>
<context>
    <name>DatasetCopy</name>
    <message>
        <source>%1 is up to date on %2. Nothing was sent.</source>
        <translation>%1 já está atualizado em %2. Nada foi enviado.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is on %2, with %Ln file(s). %3 of %4 had to be sent.</source>
        <translation>
            <numerusform>%1 está em %2, com %Ln arquivo. Foi preciso enviar %3 de %4.</numerusform>
            <numerusform>%1 está em %2, com %Ln arquivos. Foi preciso enviar %3 de %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>Copiando %1</translation>
    </message>
    <message>
        <source>Verifying %1</source>
        <translation>Verificando %1</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>Listando %1</translation>
    </message>
</context>
<context>
    <name>DatasetPlaces</name>
    <message>
        <source>This is a file. Name the folder that holds the dataset.</source>
        <translation>Isto é um arquivo. Indique a pasta que contém o dataset.</translation>
    </message>
    <message>
        <source>It is in a bucket already.</source>
        <translation>Ele já está em um bucket.</translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>Enviando %1</translation>
    </message>
    <message>
        <source>It is in the bucket now, but its folder was not deleted. %1</source>
        <translation>Ele agora está no bucket, mas a pasta não foi excluída. %1</translation>
    </message>
    <message>
        <source>This would mix it with the dataset %1. Choose another place.</source>
        <translation>Isso o misturaria com o dataset %1. Escolha outro lugar.</translation>
    </message>
</context>
<context>
    <name>DatasetRegistry</name>
    <message>
        <source>No dataset has this id. See signalbox dataset list.</source>
        <translation>Nenhum dataset tem este id. Veja signalbox dataset list.</translation>
    </message>
    <message>
        <source>It is damaged: it has no list of datasets.</source>
        <translation>Está danificado: não tem lista de datasets.</translation>
    </message>
    <message>
        <source>An earlier one has this id.</source>
        <translation>Um anterior tem este id.</translation>
    </message>
    <message>
        <source>Dataset %L1 in it is damaged. %2</source>
        <translation>O dataset %L1 nele está danificado. %2</translation>
    </message>
    <message>
        <source>This window saves nothing, so it cannot register datasets.</source>
        <translation>Esta janela não salva nada, por isso não pode registrar datasets.</translation>
    </message>
    <message>
        <source>A dataset has this id already.</source>
        <translation>Um dataset já tem este id.</translation>
    </message>
</context>
<context>
    <name>Demo</name>
    <message>
        <source>The demo cannot write its logs into this folder.</source>
        <translation>A demonstração não consegue gravar seus logs nesta pasta.</translation>
    </message>
</context>
<context>
    <name>EnergyReport</name>
    <message>
        <source>Run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Escopo</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Mean W</source>
        <translation>Média W</translation>
    </message>
    <message>
        <source>Peak W</source>
        <translation>Pico W</translation>
    </message>
    <message>
        <source>no power data</source>
        <translation>sem dados de potência</translation>
    </message>
    <message>
        <source>part of %1</source>
        <translation>parte de %1</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>Gives the energy of each run and sensor.</source>
        <translation>Mostra a energia de cada execução e sensor.</translation>
    </message>
    <message>
        <source>These logs hold no power data. See signalbox power record.</source>
        <translation>Estes logs não têm dados de potência. Veja signalbox power record.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>It cannot be written (%1).</source>
        <translation>Não é possível gravar (%1).</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>O arquivo ou a pasta não existe.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Permissão negada.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>O disco está cheio.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>It exists already, and was left as it is.</source>
        <translation>Já existe e foi mantido como está.</translation>
    </message>
</context>
<context>
    <name>EventLog</name>
    <message>
        <source>The record at offset %1 is not an event and was skipped.</source>
        <translation>O registro no offset %1 não é um evento e foi ignorado.</translation>
    </message>
    <message>
        <source>The record at offset %1 has a wrong checksum. Bytes skipped: %L2.</source>
        <translation>O registro no offset %1 tem um checksum incorreto. Bytes ignorados: %L2.</translation>
    </message>
    <message>
        <source>The record at offset %1 claims to be longer than the limit of %L2 MiB and was skipped.</source>
        <translation>O registro no offset %1 declara um tamanho acima do limite de %L2 MiB e foi ignorado.</translation>
    </message>
    <message>
        <source>It is not an event file: there is no valid record from offset 0 on.</source>
        <translation>Não é um arquivo de eventos: não há registro válido a partir do offset 0.</translation>
    </message>
    <message>
        <source>There is no valid record at offset %1. Bytes skipped: %L2.</source>
        <translation>Não há registro válido no offset %1. Bytes ignorados: %L2.</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>Its host cannot be reached, so how it stands is not known.</source>
        <translation>O host está inacessível, então o estado é desconhecido.</translation>
    </message>
    <message>
        <source>Loading its logs was cancelled.</source>
        <translation>O carregamento dos logs foi cancelado.</translation>
    </message>
    <message>
        <source>Its logs are being loaded.</source>
        <translation>Os logs estão sendo carregados.</translation>
    </message>
    <message>
        <source>Its job has succeeded.</source>
        <translation>O job foi concluído com sucesso.</translation>
    </message>
    <message>
        <source>Its job is still running.</source>
        <translation>O job ainda está rodando.</translation>
    </message>
    <message>
        <source>Its trainer has logged the end of training.</source>
        <translation>O trainer registrou o fim do treinamento.</translation>
    </message>
    <message>
        <source>Its output says that training is complete.</source>
        <translation>A saída indica que o treinamento foi concluído.</translation>
    </message>
    <message>
        <source>It was interrupted from the keyboard.</source>
        <translation>Foi interrompida pelo teclado.</translation>
    </message>
    <message>
        <source>It has no metrics, and is no longer written to.</source>
        <translation>Não tem métricas e não recebe mais dados.</translation>
    </message>
    <message>
        <source>It has logged nothing since %1.</source>
        <translation>Não registra nada desde %1.</translation>
    </message>
    <message>
        <source>Its output is still being written.</source>
        <translation>A saída ainda está sendo gravada.</translation>
    </message>
    <message>
        <source>Its files do not say whether it has ended, crashed or hung.</source>
        <translation>Os arquivos não indicam se ela terminou, falhou ou travou.</translation>
    </message>
    <message>
        <source>%1 has been NaN since step %2.</source>
        <translation>%1 é NaN desde o passo %2.</translation>
    </message>
    <message>
        <source>%1 has been infinite since step %2.</source>
        <translation>%1 tem valor infinito desde o passo %2.</translation>
    </message>
    <message>
        <source>%1 rose above %2 at step %3, to %4.</source>
        <translation>%1 passou de %2 no passo %3, subindo para %4.</translation>
    </message>
    <message>
        <source>%1 fell below %2 at step %3, to %4.</source>
        <translation>%1 ficou abaixo de %2 no passo %3, caindo para %4.</translation>
    </message>
    <message>
        <source>%1 has not improved on %2 from step %3 to step %4.</source>
        <translation>%1 não melhorou em relação a %2 do passo %3 ao passo %4.</translation>
    </message>
    <message>
        <source>%1 has reached %2. The best before was %3.</source>
        <translation>%1 chegou a %2. O recorde anterior era %3.</translation>
    </message>
    <message>
        <source>%1 has been below %2% for ten minutes, while the job holds it.</source>
        <translation>%1 está abaixo de %2% há dez minutos, embora reservada para o job.</translation>
    </message>
    <message>
        <source>%1 has %2 left of %3.</source>
        <translation>%1 tem %2 livres de %3.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Prints every point, with the columns run, tag, step, wall_time and value.</source>
        <translation>Imprime todos os pontos, com as colunas run, tag, step, wall_time e value.</translation>
    </message>
    <message>
        <source>Only runs in whose name this regular expression is found.</source>
        <translation>Só as execuções cujo nome corresponde a esta expressão regular.</translation>
    </message>
    <message>
        <source>Only tags in which this regular expression is found.</source>
        <translation>Só as tags que correspondem a esta expressão regular.</translation>
    </message>
    <message>
        <source>The default is csv.</source>
        <translation>O padrão é csv.</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>Grava neste arquivo.</translation>
    </message>
    <message>
        <source>“%2” is not a regular expression: %3 (character %1).</source>
        <translation>“%2” não é uma expressão regular: %3 (caractere %1).</translation>
    </message>
    <message>
        <source>No point matches --run and --tag.</source>
        <translation>Nenhum ponto corresponde a --run e --tag.</translation>
    </message>
    <message>
        <source>These logs hold no scalars.</source>
        <translation>Estes logs não contêm escalares.</translation>
    </message>
    <message>
        <source>It is one of the logs being read, so it was not replaced. Choose another file.</source>
        <translation>É um dos logs em leitura, por isso não foi substituído. Escolha outro arquivo.</translation>
    </message>
</context>
<context>
    <name>Failures</name>
    <message>
        <source>Its settings cannot be used: “%1”. Correct the profile or ssh_config.</source>
        <translation>As configurações não podem ser usadas: “%1”. Corrija o perfil ou o ssh_config.</translation>
    </message>
    <message>
        <source>The name %1 cannot be found. Check its spelling, and your network or VPN.</source>
        <translation>O nome %1 não foi encontrado. Verifique a grafia e sua rede ou VPN.</translation>
    </message>
    <message>
        <source>%2 cannot be reached on port %1. Check your network or VPN, and whether it needs a jump host.</source>
        <translation>Não foi possível alcançar %2 na porta %1. Verifique sua rede ou VPN e se é preciso um jump host.</translation>
    </message>
    <message>
        <source>%2 refuses connections on port %1. Check the port, and that its SSH server is running.</source>
        <translation>%2 recusa conexões na porta %1. Verifique a porta e se o servidor SSH está em execução.</translation>
    </message>
    <message>
        <source>%2 does not answer on port %1. Check that it is switched on, and your network or VPN.</source>
        <translation>%2 não responde na porta %1. Verifique se está ligado e sua rede ou VPN.</translation>
    </message>
    <message>
        <source>The connection ended before the login. Check your network, and that the port is SSH’s.</source>
        <translation>A conexão terminou antes do login. Verifique sua rede e se a porta é a do SSH.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>A conexão caiu.</translation>
    </message>
    <message>
        <source>It is not connected.</source>
        <translation>Não está conectado.</translation>
    </message>
    <message>
        <source>It needs OpenSSH’s client, and there is no ssh on this computer. Install openssh-client.</source>
        <translation>É preciso o cliente OpenSSH, e não há ssh neste computador. Instale o openssh-client.</translation>
    </message>
    <message>
        <source>libssh2 has no algorithm in common with this host. Choose the transport auto or openssh.</source>
        <translation>A libssh2 não tem algoritmo em comum com este host. Escolha o transporte auto ou openssh.</translation>
    </message>
    <message>
        <source>libssh2 cannot use %1. Choose the transport auto or openssh.</source>
        <translation>A libssh2 não pode usar %1. Escolha o transporte auto ou openssh.</translation>
    </message>
    <message>
        <source>Its host key (%1) was not trusted. Connect again to approve it.</source>
        <translation>A chave do host (%1) não foi aceita. Conecte de novo para aprová-la.</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown, and there is nobody to approve it. Connect once from a terminal or from the window.</source>
        <translation>A chave do host (%1) é desconhecida, e não há quem a aprove. Conecte uma vez por um terminal ou pela janela.</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown, and StrictHostKeyChecking in ssh_config forbids new ones. Add the key to known_hosts.</source>
        <translation>A chave do host (%1) é desconhecida, e StrictHostKeyChecking no ssh_config proíbe chaves novas. Adicione a chave ao known_hosts.</translation>
    </message>
    <message>
        <source>Its host key has changed: %1 is not the key at %2. Either the host was reinstalled, or someone is intercepting the connection. If its administrator confirms the new key, remove the old one with: %3</source>
        <translation>A chave do host mudou: %1 não é a chave em %2. Ou o host foi reinstalado, ou alguém está interceptando a conexão. Se o administrador confirmar a nova chave, remova a antiga com: %3</translation>
    </message>
    <message>
        <source>Its host key has been revoked, so someone else may hold it. Tell the host’s administrator.</source>
        <translation>A chave do host foi revogada, então outra pessoa pode tê-la. Avise o administrador do host.</translation>
    </message>
    <message>
        <source>The key file %1 does not exist. Correct it in the host’s profile.</source>
        <translation>O arquivo de chave %1 não existe. Corrija-o no perfil do host.</translation>
    </message>
    <message>
        <source>The login as %1 was refused. Check the user name and the key, password or code. The host accepts: %2.</source>
        <translation>O login como %1 foi recusado. Verifique o nome de usuário e a chave, a senha ou o código. O host aceita: %2.</translation>
    </message>
    <message>
        <source>The login was not completed. Connect again to answer its questions.</source>
        <translation>O login não foi concluído. Conecte de novo para responder às perguntas.</translation>
    </message>
    <message>
        <source>The login needs a password, passphrase or code, and there is no terminal to ask on. Add the key to ssh-agent, or run this in a terminal.</source>
        <translation>O login precisa de senha, frase secreta ou código, e não há terminal para pedir. Adicione a chave ao ssh-agent ou execute isto em um terminal.</translation>
    </message>
    <message>
        <source>The login worked, but the account has neither a shell nor SFTP. Try ssh in a terminal.</source>
        <translation>O login funcionou, mas a conta não tem shell nem SFTP. Tente o ssh em um terminal.</translation>
    </message>
    <message>
        <source>The jump host %1 failed.</source>
        <translation>Houve uma falha no jump host %1.</translation>
    </message>
    <message>
        <source>The jump host %1 cannot reach %2 on port %3 (%4). Check the address as the jump host sees it.</source>
        <translation>O jump host %1 não consegue alcançar %2 na porta %3 (%4). Verifique o endereço como o jump host o vê.</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown and cannot be recorded. Make known_hosts writable, or add the key to it.</source>
        <translation>A chave do host (%1) é desconhecida e não pode ser registrada. Permita a gravação em known_hosts ou adicione a chave a ele.</translation>
    </message>
    <message>
        <source>ssh -G ended with status %1</source>
        <translation>ssh -G terminou com o status %1</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>A figure can be at most %L1 pixels wide and high.</source>
        <translation>Uma figura pode ter no máximo %L1 pixels de largura e de altura.</translation>
    </message>
    <message>
        <source>This figure needs a size of at least %L1 × %L2 for its text.</source>
        <translation>Esta figura precisa de pelo menos %L1 × %L2 para o texto caber.</translation>
    </message>
</context>
<context>
    <name>FigurePainter</name>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (direita)</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (baseline)</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>e mais %Ln</numerusform>
            <numerusform>e mais %Ln</numerusform>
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
        <translation>Este parêntese não fecha nada.</translation>
    </message>
    <message>
        <source>Conditions go before “%1”.</source>
        <translation>As condições vêm antes de “%1”.</translation>
    </message>
    <message>
        <source>Join conditions with “%1” or “%2”.</source>
        <translation>Junte as condições com “%1” ou “%2”.</translation>
    </message>
    <message>
        <source>A filter has at most %L1 characters.</source>
        <translation>Um filtro tem no máximo %L1 caracteres.</translation>
    </message>
    <message>
        <source>This quote is not closed.</source>
        <translation>Estas aspas não foram fechadas.</translation>
    </message>
    <message>
        <source>This is nested more than %L1 levels deep.</source>
        <translation>Há mais de %L1 níveis de aninhamento.</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>Este parêntese não foi fechado.</translation>
    </message>
    <message>
        <source>A name or a condition is missing here.</source>
        <translation>Falta um nome ou uma condição aqui.</translation>
    </message>
    <message>
        <source>The name of a metric is missing here.</source>
        <translation>Falta o nome de uma métrica aqui.</translation>
    </message>
    <message>
        <source>The functions are %1. Put a regular expression with brackets in quotes.</source>
        <translation>As funções são %1. Coloque entre aspas uma expressão regular com parênteses.</translation>
    </message>
    <message>
        <source>Compare with one of %1</source>
        <translation>Compare com um destes: %1</translation>
    </message>
    <message>
        <source>A value is missing after “%1”.</source>
        <translation>Falta um valor depois de “%1”.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Isto não é uma expressão regular: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so compare it with = or ~.</source>
        <translation>“%1” não é um número, então compare com = ou ~.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1” não é um número.</translation>
    </message>
    <message>
        <source>It takes one of: %1.</source>
        <translation>Valores aceitos: %1.</translation>
    </message>
    <message>
        <source>Say how many runs to keep, as in “%1”.</source>
        <translation>Informe quantas execuções manter, como em “%1”.</translation>
    </message>
    <message>
        <source>Say what to rank by, as in “%1”.</source>
        <translation>Informe o critério de classificação, como em “%1”.</translation>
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
        <translation>Livre</translation>
    </message>
    <message>
        <source>Held by a hidden process</source>
        <translation>Ocupada por um processo oculto</translation>
    </message>
    <message>
        <source>unknown user</source>
        <translation>usuário desconhecido</translation>
    </message>
    <message>
        <source>Claimed by a job</source>
        <translation>Reservada por um job</translation>
    </message>
</context>
<context>
    <name>GpuReport</name>
    <message>
        <source>The GPU driver does not answer.</source>
        <translation>O driver da GPU não responde.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Nearly full</source>
        <translation>Quase cheio</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Cheio</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>Sem GPUs</translation>
    </message>
    <message>
        <source>GPUs unknown</source>
        <translation>GPUs desconhecidas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>%Ln livre</numerusform>
            <numerusform>%Ln livres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostCheck</name>
    <message>
        <source>Correct or remove this folder in the host’s profile, or ask for access to it.</source>
        <translation>Corrija ou remova esta pasta no perfil do host, ou peça acesso a ela.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Conexão</translation>
    </message>
    <message>
        <source>Host key</source>
        <translation>Chave do host</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Only scalars cross the link: python3 on the host leaves out media.</source>
        <translation>Só escalares passam pela rede: o python3 do host deixa a mídia de fora.</translation>
    </message>
    <message>
        <source>The host has no python3, so media in the logs cross the link too.</source>
        <translation>O host não tem python3, então a mídia dos logs também passa pela rede.</translation>
    </message>
    <message>
        <source>This account has only SFTP, so media in the logs cross the link too, and GPUs cannot be shown.</source>
        <translation>Esta conta só tem SFTP, então a mídia dos logs também passa pela rede e as GPUs não podem ser mostradas.</translation>
    </message>
</context>
<context>
    <name>HostCommand</name>
    <message>
        <source>Tests a host step by step, and shows its GPUs.</source>
        <translation>Testa um host passo a passo e mostra suas GPUs.</translation>
    </message>
    <message>
        <source>Saves a profile. ADDRESS is [user@]host[:port], or an alias from ssh_config.</source>
        <translation>Salva um perfil. ADDRESS é [user@]host[:port] ou um alias do ssh_config.</translation>
    </message>
    <message>
        <source>Which SSH client to use.</source>
        <translation>Qual cliente SSH usar.</translation>
    </message>
    <message>
        <source>A private key to try before those of ssh_config.</source>
        <translation>Uma chave privada a tentar antes das do ssh_config.</translation>
    </message>
    <message>
        <source>A jump host to go through.</source>
        <translation>Um jump host pelo qual passar.</translation>
    </message>
    <message>
        <source>What queues jobs on the host.</source>
        <translation>O que enfileira jobs no host.</translation>
    </message>
    <message>
        <source>What runs containers on the host.</source>
        <translation>O que executa contêineres no host.</translation>
    </message>
    <message>
        <source>The folder for jobs on the host.</source>
        <translation>A pasta para jobs no host.</translation>
    </message>
    <message>
        <source>A folder that all the host’s nodes share.</source>
        <translation>Uma pasta que todos os nós do host compartilham.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln host(s).</source>
        <translation>
            <numerusform>%Ln host importado.</numerusform>
            <numerusform>%Ln hosts importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este computador</translation>
    </message>
    <message>
        <source>Saves a profile.</source>
        <translation>Salva um perfil.</translation>
    </message>
    <message>
        <source>Say what to do with hosts.</source>
        <translation>Informe o que fazer com os hosts.</translation>
    </message>
    <message>
        <source>Saves a profile for each host in ssh_config that has none.</source>
        <translation>Salva um perfil para cada host do ssh_config que ainda não tem um.</translation>
    </message>
    <message>
        <source>Lists the profiles, without connecting.</source>
        <translation>Lista os perfis, sem conectar.</translation>
    </message>
    <message>
        <source>Removes a profile. Nothing on the host changes.</source>
        <translation>Remove um perfil. Nada muda no host.</translation>
    </message>
    <message>
        <source>Keeps a secret variable for a host’s jobs.</source>
        <translation>Guarda uma variável secreta para os jobs de um host.</translation>
    </message>
    <message>
        <source>A shell line to run before each job, such as “module load cuda”.</source>
        <translation>Uma linha de shell para executar antes de cada job, como “module load cuda”.</translation>
    </message>
    <message>
        <source>A secret variable for jobs. Its value is asked for at launch.</source>
        <translation>Uma variável secreta para jobs. O valor é pedido na submissão.</translation>
    </message>
    <message>
        <source>Changes a profile. This computer’s is “local”.</source>
        <translation>Altera um perfil. O deste computador é “local”.</translation>
    </message>
    <message>
        <source>%1 per hour</source>
        <translation>%1 por hora</translation>
    </message>
    <message>
        <source>starts and stops</source>
        <translation>liga e desliga</translation>
    </message>
    <message>
        <source>Shows a host’s nodes by state, and what they cost.</source>
        <translation>Mostra os nós de um host por estado, e quanto custam.</translation>
    </message>
    <message>
        <source>Sets how many of a host’s nodes are on.</source>
        <translation>Define quantos nós de um host ficam ligados.</translation>
    </message>
    <message>
        <source>A label that groups hosts, such as “eu-west”.</source>
        <translation>Um rótulo que agrupa hosts, como “eu-west”.</translation>
    </message>
    <message>
        <source>What one node costs per hour, such as “2.50 USD”.</source>
        <translation>Quanto custa um nó por hora, como “2.50 USD”.</translation>
    </message>
    <message>
        <source>A shell line that starts a cloud machine, run on this computer.</source>
        <translation>Uma linha de shell que liga uma máquina na nuvem, executada neste computador.</translation>
    </message>
    <message>
        <source>A shell line that stops it, run on this computer.</source>
        <translation>Uma linha de shell que a desliga, executada neste computador.</translation>
    </message>
</context>
<context>
    <name>HostRecorder</name>
    <message>
        <source>Its own sensors need python3, version 3.6 or later. Put one on its PATH.</source>
        <translation>Os sensores do próprio host precisam do python3, versão 3.6 ou posterior. Coloque um no PATH dele.</translation>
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
        <translation>falhou</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>não alcançado</translation>
    </message>
    <message>
        <source>NAME may also be an address, or an alias from ssh_config.</source>
        <translation>NAME também pode ser um endereço ou um alias do ssh_config.</translation>
    </message>
</context>
<context>
    <name>HostSecretCommand</name>
    <message>
        <source>Keeps a secret variable for the host’s jobs in the keychain. Its value is read from standard input.</source>
        <translation>Guarda no chaveiro uma variável secreta para os jobs do host. O valor é lido da entrada padrão.</translation>
    </message>
    <message>
        <source>Forget the variable and its value.</source>
        <translation>Esquece a variável e seu valor.</translation>
    </message>
</context>
<context>
    <name>HostWords</name>
    <message>
        <source>This computer</source>
        <translation>Este computador</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Desconectado</translation>
    </message>
</context>
<context>
    <name>HparamsFile</name>
    <message>
        <source>It is larger than the limit of 1 MiB for hyperparameters and was not read.</source>
        <translation>O arquivo excede o limite de 1 MiB para hiperparâmetros e não foi lido.</translation>
    </message>
    <message>
        <source>Its hyperparameters were not read: line %1 is not text.</source>
        <translation>Os hiperparâmetros não foram lidos: a linha %1 não é texto.</translation>
    </message>
    <message>
        <source>It is nested more than %L1 levels deep.</source>
        <translation>Há mais de %L1 níveis de aninhamento.</translation>
    </message>
    <message>
        <source>It has more than %L1 values.</source>
        <translation>Há mais de %L1 valores.</translation>
    </message>
    <message>
        <source>An alias is inside its own anchor.</source>
        <translation>Um alias está dentro da própria âncora.</translation>
    </message>
    <message>
        <source>A second document starts there.</source>
        <translation>Um segundo documento começa ali.</translation>
    </message>
    <message>
        <source>Its hyperparameters were not read, because of line %1: %2</source>
        <translation>Os hiperparâmetros não foram lidos por causa da linha %1: %2</translation>
    </message>
    <message>
        <source>It holds no names with values, so it gives no hyperparameters.</source>
        <translation>O arquivo não tem nomes com valores, por isso não fornece hiperparâmetros.</translation>
    </message>
    <message>
        <source>Only %L1 hyperparameters are read from a file, with names of up to %L2 characters.</source>
        <translation>Só são lidos %L1 hiperparâmetros por arquivo, com nomes de até %L2 caracteres.</translation>
    </message>
</context>
<context>
    <name>Job</name>
    <message>
        <source>Preparing</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Na fila</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Rodando</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconhecido</translation>
    </message>
    <message>
        <source>Slurm is waiting for resources to become free (%1).</source>
        <translation>O Slurm espera que recursos fiquem livres (%1).</translation>
    </message>
    <message>
        <source>Other jobs are ahead of it in Slurm’s queue (%1).</source>
        <translation>Há outros jobs à frente na fila do Slurm (%1).</translation>
    </message>
    <message>
        <source>It waits in Slurm’s queue.</source>
        <translation>Aguardando na fila do Slurm.</translation>
    </message>
    <message>
        <source>It waits in Slurm’s queue: %1</source>
        <translation>Aguardando na fila do Slurm: %1</translation>
    </message>
    <message>
        <source>It waits for free GPUs, and starts even if Signalbox is closed.</source>
        <translation>Aguardando GPUs livres. Começa mesmo com o Signalbox fechado.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Foi cancelado.</translation>
    </message>
    <message>
        <source>Python raised an exception.</source>
        <translation>O Python lançou uma exceção.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>A GPU ficou sem memória.</translation>
    </message>
    <message>
        <source>The system ran out of memory.</source>
        <translation>O sistema ficou sem memória.</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>Terminou com o código de saída %1.</translation>
    </message>
    <message>
        <source>It reached its time limit.</source>
        <translation>Atingiu o tempo limite.</translation>
    </message>
    <message>
        <source>Slurm preempted it for another job.</source>
        <translation>Sofreu preempção no Slurm em favor de outro job.</translation>
    </message>
    <message>
        <source>One of its nodes failed.</source>
        <translation>Um dos nós falhou.</translation>
    </message>
    <message>
        <source>Its “prepare” line failed with exit code %1.</source>
        <translation>A linha “prepare” falhou com o código de saída %1.</translation>
    </message>
    <message>
        <source>The host’s set-up lines failed.</source>
        <translation>As linhas de preparação do host falharam.</translation>
    </message>
    <message>
        <source>Its container could not be started.</source>
        <translation>Não foi possível iniciar o contêiner.</translation>
    </message>
    <message>
        <source>It could not be started.</source>
        <translation>Não foi possível iniciá-lo.</translation>
    </message>
    <message>
        <source>Slurm refused it.</source>
        <translation>O Slurm o recusou.</translation>
    </message>
    <message>
        <source>Slurm says that it failed.</source>
        <translation>O Slurm informa que ele falhou.</translation>
    </message>
    <message>
        <source>The host no longer has as many GPUs as it asks for.</source>
        <translation>O host não tem mais tantas GPUs quanto o job pede.</translation>
    </message>
    <message>
        <source>The host was restarted before it had finished.</source>
        <translation>O host foi reiniciado antes de o job terminar.</translation>
    </message>
    <message>
        <source>It belongs to another machine that shares this folder, and that one has gone silent.</source>
        <translation>Ele pertence a outra máquina que compartilha esta pasta, e ela parou de responder.</translation>
    </message>
    <message>
        <source>Slurm does not answer.</source>
        <translation>O Slurm não responde.</translation>
    </message>
    <message>
        <source>Its record on the host is damaged.</source>
        <translation>O registro dele no host está danificado.</translation>
    </message>
    <message>
        <source>A newer Signalbox launched it.</source>
        <translation>Ele foi submetido por um Signalbox mais recente.</translation>
    </message>
    <message>
        <source>Its host cannot be reached. The job goes on without the link.</source>
        <translation>O host está inacessível. O job continua sem a conexão.</translation>
    </message>
    <message>
        <source>The host has not confirmed the launch. Signalbox finds out when it reaches the host.</source>
        <translation>O host não confirmou a submissão. O Signalbox saberá quando alcançar o host.</translation>
    </message>
    <message>
        <source>A signal ended it:</source>
        <translation>Foi encerrado por um sinal:</translation>
    </message>
    <message>
        <source>Its processes were killed before they could record why.</source>
        <translation>Os processos foram mortos antes de registrar o motivo.</translation>
    </message>
    <message>
        <source>Its datasets could not be staged: %1</source>
        <translation>Não foi possível entregar os datasets: %1</translation>
    </message>
    <message>
        <source>The disk that holds its folder is full. Make room there, and resume it.</source>
        <translation>O disco onde fica a pasta dele está cheio. Libere espaço e retome o job.</translation>
    </message>
    <message>
        <source>Its folder cannot be read or written.</source>
        <translation>Não é possível ler ou gravar a pasta dele.</translation>
    </message>
</context>
<context>
    <name>JobCommand</name>
    <message>
        <source>Lists the jobs on all hosts.</source>
        <translation>Lista os jobs de todos os hosts.</translation>
    </message>
    <message>
        <source>Prints a job’s output.</source>
        <translation>Imprime a saída de um job.</translation>
    </message>
    <message>
        <source>Waits for a job’s end, and exits with 0 only if it succeeded.</source>
        <translation>Espera o fim de um job e sai com 0 só se ele tiver sucesso.</translation>
    </message>
    <message>
        <source>Ends all of a job’s processes, gently and then by force.</source>
        <translation>Encerra todos os processos de um job, primeiro normalmente e depois à força.</translation>
    </message>
    <message>
        <source>Downloads a job’s results and output into a folder.</source>
        <translation>Baixa os resultados e a saída de um job para uma pasta.</translation>
    </message>
    <message>
        <source>Runs a job that has ended again, in the same result folder.</source>
        <translation>Executa de novo um job que terminou, na mesma pasta de resultados.</translation>
    </message>
    <message>
        <source>Launches a new job from a job’s snapshot, and prints its id.</source>
        <translation>Submete um novo job a partir do snapshot de um job e imprime seu id.</translation>
    </message>
    <message>
        <source>Deletes the folder of a job that has ended.</source>
        <translation>Exclui a pasta de um job que terminou.</translation>
    </message>
    <message>
        <source>Launches a training.yaml or a Batch AI job.json.</source>
        <translation>Submete um training.yaml ou um job.json do Batch AI.</translation>
    </message>
    <message>
        <source>Say what to do with jobs.</source>
        <translation>Informe o que fazer com os jobs.</translation>
    </message>
    <message>
        <source>Signalbox did not launch this job, so it has no snapshot.</source>
        <translation>O Signalbox não submeteu este job, por isso ele não tem snapshot.</translation>
    </message>
    <message>
        <source>Ask only this host.</source>
        <translation>Consulta só este host.</translation>
    </message>
    <message>
        <source>Go on printing until the job ends.</source>
        <translation>Continua imprimindo até o job terminar.</translation>
    </message>
    <message>
        <source>Return without waiting for the job to end.</source>
        <translation>Retorna sem esperar o fim do job.</translation>
    </message>
    <message>
        <source>%1 had already ended.</source>
        <translation>%1 já tinha terminado.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Baixando</translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation>Não pede confirmação.</translation>
    </message>
    <message>
        <source>Delete %1 with the job’s results?</source>
        <translation>Excluir %1 com os resultados do job?</translation>
    </message>
    <message>
        <source>It was not deleted. Confirm, or add --yes.</source>
        <translation>A pasta não foi excluída. Confirme ou acrescente --yes.</translation>
    </message>
</context>
<context>
    <name>JobFinder</name>
    <message>
        <source>There is no job with this id. See signalbox job list.</source>
        <translation>Não há job com este id. Veja signalbox job list.</translation>
    </message>
    <message>
        <source>Several clusters have a job with this id.</source>
        <translation>Vários clusters têm um job com este id.</translation>
    </message>
</context>
<context>
    <name>JobFollower</name>
    <message>
        <source>Signalbox keeps trying.</source>
        <translation>O Signalbox continua tentando.</translation>
    </message>
    <message>
        <source>The host no longer has this job.</source>
        <translation>O host não tem mais este job.</translation>
    </message>
</context>
<context>
    <name>JobHost</name>
    <message>
        <source>Signalbox’s script on the host ended with exit code %1: %2</source>
        <translation>O script do Signalbox no host terminou com o código de saída %1: %2</translation>
    </message>
</context>
<context>
    <name>JsonDocumentLog</name>
    <message>
        <source>It is larger than the limit of %L1 MiB for a JSON document and was not read.</source>
        <translation>O arquivo excede o limite de %L1 MiB para um documento JSON e não foi lido.</translation>
    </message>
    <message>
        <source>It was not read beyond line %1: %2.</source>
        <translation>O arquivo não foi lido além da linha %1: %2.</translation>
    </message>
</context>
<context>
    <name>JsonLineRows</name>
    <message>
        <source>Line %1 was skipped: %2.</source>
        <translation>A linha %1 foi ignorada: %2.</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>What the job is called in lists and in the name of its folder.</source>
        <translation>Como o job é chamado nas listas e no nome da sua pasta.</translation>
    </message>
    <message>
        <source>Handler</source>
        <translation>Handler</translation>
    </message>
    <message>
        <source>The function to call, as module:function. A module alone runs as a script.</source>
        <translation>A função a chamar, como módulo:função. Um módulo sozinho roda como script.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>The container image, the path of a .sif file, or “none” to run on the host itself.</source>
        <translation>A imagem do contêiner, o caminho de um arquivo .sif ou “none” para rodar no próprio host.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>The job’s environment variables. Values are passed as typed.</source>
        <translation>As variáveis de ambiente do job. Os valores são passados como foram digitados.</translation>
    </message>
    <message>
        <source>The deprecated name of “environment”. It is ignored where that is set.</source>
        <translation>O nome obsoleto de “environment”. É ignorado quando este está definido.</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datasets</translation>
    </message>
    <message>
        <source>Aliases and the ids of their datasets. The handler finds them in context.datasets.</source>
        <translation>Aliases e os ids de seus datasets. O handler os encontra em context.datasets.</translation>
    </message>
    <message>
        <source>Left out of the upload</source>
        <translation>Fora do upload</translation>
    </message>
    <message>
        <source>Paths from the project’s folder, or globs, that are not uploaded.</source>
        <translation>Caminhos a partir da pasta do projeto, ou globs, que não são enviados.</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Tipo de instância</translation>
    </message>
    <message>
        <source>ABEJA’s kind of machine. It gives the number of GPUs unless “launch” does.</source>
        <translation>O tipo de máquina da ABEJA. Define o número de GPUs, a menos que “launch” o defina.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Submissão</translation>
    </message>
    <message>
        <source>Where and how the job runs. ABEJA’s tool ignores it.</source>
        <translation>Onde e como o job roda. A ferramenta da ABEJA ignora isto.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The name of the host to run on.</source>
        <translation>O nome do host em que rodar.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>The group that the job is listed in. The default is its name.</source>
        <translation>O grupo em que o job é listado. O padrão é o nome dele.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nós</translation>
    </message>
    <message>
        <source>How many machines to use. More than one needs Slurm.</source>
        <translation>Quantas máquinas usar. Mais de uma exige Slurm.</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPUs por nó</translation>
    </message>
    <message>
        <source>A number, or “all”. The default is 1 where the host has GPUs, and otherwise 0.</source>
        <translation>Um número ou “all”. O padrão é 1 se o host tiver GPUs, senão 0.</translation>
    </message>
    <message>
        <source>CPUs per node</source>
        <translation>CPUs por nó</translation>
    </message>
    <message>
        <source>How many processor cores the job asks for on each node.</source>
        <translation>Quantos núcleos de processador o job pede em cada nó.</translation>
    </message>
    <message>
        <source>Memory per node</source>
        <translation>Memória por nó</translation>
    </message>
    <message>
        <source>How much memory the job asks for on each node, in K, M, G or T.</source>
        <translation>Quanta memória o job pede em cada nó, em K, M, G ou T.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Variables with lists of values. Each combination becomes one job.</source>
        <translation>Variáveis com listas de valores. Cada combinação vira um job.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Prioridade</translation>
    </message>
    <message>
        <source>Which of your waiting jobs starts first.</source>
        <translation>Qual de seus jobs em espera começa primeiro.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tempo limite</translation>
    </message>
    <message>
        <source>How long the job may run, in d, h, m and s, or as hours:minutes:seconds.</source>
        <translation>Por quanto tempo o job pode rodar, em d, h, m e s, ou como horas:minutos:segundos.</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>Toolkit</translation>
    </message>
    <message>
        <source>How the job’s processes are started and told about each other.</source>
        <translation>Como os processos do job são iniciados e informados uns dos outros.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>A shell line to run in place of the handler.</source>
        <translation>Uma linha de shell que roda no lugar do handler.</translation>
    </message>
    <message>
        <source>Config file</source>
        <translation>Arquivo de config</translation>
    </message>
    <message>
        <source>A BrainScript file for CNTK to run in place of the handler.</source>
        <translation>Um arquivo BrainScript que o CNTK roda no lugar do handler.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Shell words to put after the command, the config file or the script.</source>
        <translation>Argumentos de shell que vão depois do comando, do arquivo de config ou do script.</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Preparação</translation>
    </message>
    <message>
        <source>A shell line that runs first on every node. If it fails, the job fails.</source>
        <translation>Uma linha de shell que roda antes em cada nó. Se ela falhar, o job falha.</translation>
    </message>
    <message>
        <source>Parameter servers</source>
        <translation>Parameter servers</translation>
    </message>
    <message>
        <source>How many of TensorFlow’s parameter servers run beside the workers.</source>
        <translation>Quantos parameter servers do TensorFlow rodam ao lado dos workers.</translation>
    </message>
    <message>
        <source>Their arguments</source>
        <translation>Argumentos dos PS</translation>
    </message>
    <message>
        <source>What parameter servers get in place of “arguments”.</source>
        <translation>O que os parameter servers recebem no lugar de “arguments”.</translation>
    </message>
    <message>
        <source>Input folders</source>
        <translation>Pastas de entrada</translation>
    </message>
    <message>
        <source>Folders on the host. The job finds each in SIGNALBOX_INPUT_&lt;ID&gt;.</source>
        <translation>Pastas no host. O job encontra cada uma em SIGNALBOX_INPUT_&lt;ID&gt;.</translation>
    </message>
    <message>
        <source>Output folders</source>
        <translation>Pastas de saída</translation>
    </message>
    <message>
        <source>Folders to make, under the result folder unless absolute. The job finds each in SIGNALBOX_OUTPUT_&lt;ID&gt;.</source>
        <translation>Pastas a criar, dentro da pasta de resultados se o caminho não for absoluto. O job encontra cada uma em SIGNALBOX_OUTPUT_&lt;ID&gt;.</translation>
    </message>
    <message>
        <source>Output path</source>
        <translation>Caminho da saída</translation>
    </message>
    <message>
        <source>The folder for what the job prints. The default is the job’s own.</source>
        <translation>A pasta para o que o job imprime. O padrão é a do próprio job.</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>What sbatch is told on a cluster. Other hosts ignore it.</source>
        <translation>O que é passado ao sbatch em um cluster. Outros hosts ignoram isto.</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partição</translation>
    </message>
    <message>
        <source>The partition to queue in.</source>
        <translation>A partição em cuja fila entrar.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Conta</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>A conta a ser cobrada.</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>The quality of service to ask for.</source>
        <translation>A qualidade de serviço a pedir.</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Restrição</translation>
    </message>
    <message>
        <source>The features that the nodes must have.</source>
        <translation>Os recursos que os nós devem ter.</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>Tipo de GPU</translation>
    </message>
    <message>
        <source>The kind of GPU, as the cluster names it.</source>
        <translation>O tipo de GPU, com o nome usado no cluster.</translation>
    </message>
    <message>
        <source>Further options</source>
        <translation>Outras opções</translation>
    </message>
    <message>
        <source>More options for sbatch.</source>
        <translation>Mais opções para o sbatch.</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Entrega dos dados</translation>
    </message>
    <message>
        <source>How the dataset of each alias reaches the job, in place of its registered way.</source>
        <translation>Como o dataset de cada alias chega ao job, no lugar do modo registrado.</translation>
    </message>
</context>
<context>
    <name>KeyChecks</name>
    <message>
        <source>“%1” has no effect here. Move it to the start of the line.</source>
        <translation>“%1” não tem efeito aqui. Mova para o início da linha.</translation>
    </message>
    <message>
        <source>“%1” has no effect here. Move it under “%2”.</source>
        <translation>“%1” não tem efeito aqui. Mova para dentro de “%2”.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown and has no effect. The nearest known key is “%2”.</source>
        <translation>A chave “%1” é desconhecida e não tem efeito. A mais parecida é “%2”.</translation>
    </message>
    <message>
        <source>“%1” takes names with values. Write it like “%2”.</source>
        <translation>“%1” aceita nomes com valores. Escreva assim: “%2”.</translation>
    </message>
    <message>
        <source>“%1” takes one value, not a list or a map. Write it like “%2”.</source>
        <translation>“%1” aceita um único valor, não uma lista ou um mapa. Escreva assim: “%2”.</translation>
    </message>
    <message>
        <source>The name must be text, and YAML does not read this as text. Put it in quotes.</source>
        <translation>O nome deve ser texto, e o YAML não lê isto como texto. Coloque entre aspas.</translation>
    </message>
    <message>
        <source>“%1” is no handler. Write a dotted module, a colon and a function: “%2”.</source>
        <translation>“%1” não é um handler. Escreva o módulo com pontos, dois-pontos e a função: “%2”.</translation>
    </message>
    <message>
        <source>“%1” is no image. Write [registry/]name[:tag] with the name in lower case, a .sif path, or “none”.</source>
        <translation>“%1” não é uma imagem. Escreva [registry/]name[:tag] com o nome em minúsculas, o caminho de um .sif ou “none”.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write one of: %3.</source>
        <translation>“%1” não pode ser “%2”. Valores aceitos: %3.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write it like “%3”.</source>
        <translation>“%1” não pode ser “%2”. Escreva assim: “%3”.</translation>
    </message>
    <message>
        <source>This must be one value, not a list or a map. If it is text, put it in quotes.</source>
        <translation>Isto deve ser um único valor, não uma lista ou um mapa. Se for texto, coloque entre aspas.</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>Adicionar aspas</translation>
    </message>
    <message>
        <source>No program can be given a null character. Remove it.</source>
        <translation>Nenhum programa pode receber um caractere nulo. Remova-o.</translation>
    </message>
    <message>
        <source>“%1” takes a list. Write it like “%2”.</source>
        <translation>“%1” aceita uma lista. Escreva assim: “%2”.</translation>
    </message>
    <message>
        <source>This leaves nothing out. Write a path inside the project’s folder.</source>
        <translation>Isto não deixa nada de fora. Escreva um caminho dentro da pasta do projeto.</translation>
    </message>
    <message>
        <source>“%1” has no value. Write it like “%2”.</source>
        <translation>“%1” não tem valor. Escreva assim: “%2”.</translation>
    </message>
    <message>
        <source>This sweep has more than %L1 combinations. Give it fewer values.</source>
        <translation>Este sweep tem mais de %L1 combinações. Use menos valores.</translation>
    </message>
    <message>
        <source>“%1” cannot be an alias. Use the letters A to Z, digits, “_” and “-”, and start with a letter.</source>
        <translation>“%1” não pode ser um alias. Use letras de A a Z, dígitos, “_” e “-”, e comece com uma letra.</translation>
    </message>
    <message>
        <source>“%1” cannot name a variable. Use the letters A to Z, digits and “_”, and start with a letter.</source>
        <translation>“%1” não pode ser nome de variável. Use letras de A a Z, dígitos e “_”, e comece com uma letra.</translation>
    </message>
    <message>
        <source>Signalbox sets %1 itself, and its value wins. Remove this one, or choose another name.</source>
        <translation>O próprio Signalbox define %1, e o valor dele prevalece. Remova esta variável ou escolha outro nome.</translation>
    </message>
    <message>
        <source>“!” brings nothing back here. List only what is to be left out.</source>
        <translation>“!” não traz nada de volta aqui. Liste só o que deve ficar de fora.</translation>
    </message>
    <message>
        <source>Write “/” between folders, not “\”.</source>
        <translation>Escreva “/” entre as pastas, não “\”.</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Its folder does not hold the handler’s module, %1.</source>
        <translation>A pasta dele não contém o módulo do handler, %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln arquivo</numerusform>
            <numerusform>%Ln arquivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) ignored</source>
        <translation>
            <numerusform>%Ln caminho ignorado</numerusform>
            <numerusform>%Ln caminhos ignorados</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not known whether %1 was launched. The list of jobs will tell once the host is back.</source>
        <translation>Não se sabe se %1 foi submetido. A lista de jobs dirá quando o host voltar.</translation>
    </message>
</context>
<context>
    <name>LaunchPlan</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>e mais %Ln</numerusform>
            <numerusform>e mais %Ln</numerusform>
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
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Contêiner</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>Somente CPU</translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s), each: %1</source>
        <translation>
            <numerusform>%Ln nó, em cada: %1</numerusform>
            <numerusform>%Ln nós, em cada: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) will wait for GPUs.</source>
        <translation>
            <numerusform>%Ln job vai esperar por GPUs.</numerusform>
            <numerusform>%Ln jobs vão esperar por GPUs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variáveis</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Segredos</translation>
    </message>
    <message>
        <source>Also set</source>
        <translation>Outras</translation>
    </message>
    <message>
        <source>This host has Slurm, but its profile has no scheduler, so the job would run on the login node itself.</source>
        <translation>Este host tem Slurm, mas o perfil não tem escalonador, então o job rodaria no próprio nó de login.</translation>
    </message>
</context>
<context>
    <name>LineLog</name>
    <message>
        <source>Line %1 is longer than the limit of %L2 MiB. The file was not read beyond it.</source>
        <translation>A linha %1 excede o limite de %L2 MiB. O arquivo não foi lido a partir daí.</translation>
    </message>
    <message>
        <source>Line %1 holds NUL bytes, which are not text, and was skipped.</source>
        <translation>A linha %1 contém bytes nulos, que não são texto, e foi ignorada.</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>No point could be read.</source>
        <translation>Não foi possível ler nenhum ponto.</translation>
    </message>
    <message>
        <source>It holds no logs: no event file (*tfevents*), and no table of metrics with rows.</source>
        <translation>Não contém logs: nenhum arquivo de eventos (*tfevents*) e nenhuma tabela de métricas com linhas.</translation>
    </message>
    <message>
        <source>%1: The connection was lost. Trying again for a minute…</source>
        <translation>%1: A conexão caiu. Tentando de novo por um minuto…</translation>
    </message>
    <message>
        <source>Offline: these are the cached points of %1, from %2.</source>
        <translation>Offline: estes são os pontos de %1 em cache, de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) had not been read to the end.</source>
        <translation>
            <numerusform>%Ln arquivo não tinha sido lido até o fim.</numerusform>
            <numerusform>%Ln arquivos não tinham sido lidos até o fim.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Location</name>
    <message>
        <source>A key cannot be part of the address. Put it in a storage profile.</source>
        <translation>Uma chave não pode fazer parte do endereço. Coloque-a em um perfil de armazenamento.</translation>
    </message>
    <message>
        <source>It names no bucket. Write s3://BUCKET/PREFIX.</source>
        <translation>Falta o bucket. Escreva s3://BUCKET/PREFIX.</translation>
    </message>
    <message>
        <source>A prefix cannot have “.” or “..” as a part.</source>
        <translation>Um prefixo não pode ter “.” ou “..” como parte.</translation>
    </message>
    <message>
        <source>Only folders and files on this computer, on SSH hosts or in S3 buckets can be opened.</source>
        <translation>Só é possível abrir pastas e arquivos deste computador, de hosts SSH ou de buckets S3.</translation>
    </message>
</context>
<context>
    <name>LogCache</name>
    <message>
        <source>Nothing is kept</source>
        <translation>Nada é guardado</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The disk is full, so logs from hosts are not cached. They are read again at the next start.</source>
        <translation>O disco está cheio, então os logs dos hosts não ficam em cache. Eles serão lidos de novo na próxima inicialização.</translation>
    </message>
</context>
<context>
    <name>MarkPainter</name>
    <message>
        <source>restart</source>
        <translation>reinício</translation>
    </message>
    <message>
        <source>step back</source>
        <translation>recuo de passo</translation>
    </message>
</context>
<context>
    <name>NodesCommand</name>
    <message>
        <source>Let Slurm stop busy nodes once their jobs have ended.</source>
        <translation>Deixa o Slurm desligar os nós ocupados quando os jobs terminarem.</translation>
    </message>
    <message>
        <source>End these jobs if they are in the way, whoever they belong to.</source>
        <translation>Encerra estes jobs se impedirem a redução, sejam de quem forem.</translation>
    </message>
    <message>
        <source>NODES is a whole number, 0 or more.</source>
        <translation>NODES é um número inteiro, 0 ou mais.</translation>
    </message>
    <message>
        <source>Give either --after-jobs or --end-jobs.</source>
        <translation>Use --after-jobs ou --end-jobs, não ambos.</translation>
    </message>
    <message>
        <source>--after-jobs needs a host whose scheduler is Slurm.</source>
        <translation>--after-jobs exige um host cujo escalonador seja o Slurm.</translation>
    </message>
    <message>
        <source>Nothing has changed, because of the jobs above. Add --after-jobs to let them finish first, or --end-jobs %1 to cancel them.</source>
        <translation>Nada mudou, por causa dos jobs acima. Acrescente --after-jobs para deixá-los terminar, ou --end-jobs %1 para cancelá-los.</translation>
    </message>
    <message>
        <source>The machine was not stopped, because that would end whatever runs on it. Add --end-jobs %1 to stop it anyway.</source>
        <translation>A máquina não foi desligada, pois isso encerraria o que roda nela. Acrescente --end-jobs %1 para desligá-la mesmo assim.</translation>
    </message>
    <message>
        <source>NODES may be 0, and is 0 or 1 for a single machine. If jobs are in the way, it names them and changes nothing.</source>
        <translation>NODES pode ser 0, e é 0 ou 1 para uma única máquina. Se algum job for afetado, o comando o indica e não muda nada.</translation>
    </message>
</context>
<context>
    <name>NotesFile</name>
    <message>
        <source>It is damaged at “%1”. It is left as it is, and changes are not saved.</source>
        <translation>O arquivo está danificado em “%1”. Ele é mantido como está, e as alterações não são salvas.</translation>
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
        <translation>%1&#xa0;h</translation>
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
        <translation>Escolha o arquivo de saída da execução</translation>
    </message>
    <message>
        <source>Lin&amp;k to an output file…</source>
        <translation>Vincular a um arquivo de saí&amp;da…</translation>
    </message>
</context>
<context>
    <name>Parsing</name>
    <message>
        <source>A second document starts here. Keep one job in each file.</source>
        <translation>Um segundo documento começa aqui. Mantenha um job por arquivo.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>This is nested more than %L1 levels deep. Make it flatter.</source>
        <translation>Isto tem mais de %L1 níveis de aninhamento. Simplifique a estrutura.</translation>
    </message>
    <message>
        <source>With its aliases written out, the file has more than %L1 nodes or 8 MiB of text. Make it smaller.</source>
        <translation>Com os aliases expandidos, o arquivo passa de %L1 nós ou 8 MiB de texto. Reduza-o.</translation>
    </message>
    <message>
        <source>This alias is inside its own anchor, which makes a cycle. Write the value out.</source>
        <translation>Este alias está dentro da própria âncora, o que cria um ciclo. Escreva o valor por extenso.</translation>
    </message>
    <message>
        <source>This line is not indented like its neighbours. Line it up with them.</source>
        <translation>Esta linha não está indentada como as vizinhas. Alinhe-a com elas.</translation>
    </message>
    <message>
        <source>Line it up</source>
        <translation>Alinhar</translation>
    </message>
    <message>
        <source>No anchor above has this name. Set one with &amp;, or put the text in quotes.</source>
        <translation>Nenhuma âncora acima tem este nome. Defina uma com &amp; ou coloque o texto entre aspas.</translation>
    </message>
    <message>
        <source>In double quotes a backslash starts an escape. Double it, or use single quotes.</source>
        <translation>Entre aspas duplas, a barra invertida inicia um escape. Duplique-a ou use aspas simples.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). If it is text, put all of it in quotes.</source>
        <translation>Isto não é YAML válido (%1). Se for texto, coloque tudo entre aspas.</translation>
    </message>
    <message>
        <source>“%1” is already set on line %2. Keep one of them.</source>
        <translation>“%1” já está definido na linha %2. Mantenha só um.</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>Remover este</translation>
    </message>
    <message>
        <source>“&lt;&lt;” takes a map or a list of maps, as in “&lt;&lt;: *base”.</source>
        <translation>“&lt;&lt;” aceita um mapa ou uma lista de mapas, como em “&lt;&lt;: *base”.</translation>
    </message>
</context>
<context>
    <name>PatternDialog</name>
    <message>
        <source>Group runs by a pattern</source>
        <translation>Agrupar execuções por padrão de nome</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Agrupar</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expressão regular</translation>
    </message>
    <message>
        <source>Runs are grouped by what the parentheses capture in their names.</source>
        <translation>O que os parênteses capturam no nome define o grupo.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>At character %L1: %2</source>
        <translation>No caractere %L1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) will not be in a group.</source>
        <translation>
            <numerusform>%Ln execução ficará sem grupo.</numerusform>
            <numerusform>%Ln execuções ficarão sem grupo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlotCommand</name>
    <message>
        <source>No point has a place on this x axis.</source>
        <translation>Nenhum ponto pode ser plotado neste eixo X.</translation>
    </message>
    <message>
        <source>No run is named “%1”. signalbox summary lists the names.</source>
        <translation>Nenhuma execução se chama “%1”. signalbox summary lista os nomes.</translation>
    </message>
    <message>
        <source>No run falls into a group. signalbox summary --json lists names and hyperparameters.</source>
        <translation>Nenhuma execução se encaixa em um grupo. signalbox summary --json lista nomes e hiperparâmetros.</translation>
    </message>
    <message>
        <source>None of the chosen runs has a tag that matches --tag.</source>
        <translation>Nenhuma das execuções escolhidas tem uma tag que corresponda a --tag.</translation>
    </message>
    <message>
        <source>None of the chosen runs has a tag that matches --right.</source>
        <translation>Nenhuma das execuções escolhidas tem uma tag que corresponda a --right.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tag(s) match, and this figure takes at most %1. Narrow --tag.</source>
        <translation>
            <numerusform>%Ln tag corresponde, e esta figura aceita no máximo %1. Restrinja --tag.</numerusform>
            <numerusform>%Ln tags correspondem, e esta figura aceita no máximo %1. Restrinja --tag.</numerusform>
        </translation>
    </message>
    <message>
        <source>Character %L1 of the filter: %2</source>
        <translation>Caractere %L1 do filtro: %2</translation>
    </message>
</context>
<context>
    <name>PlotOptions</name>
    <message>
        <source>Saves a figure with a panel for each tag, axis titles and a legend.</source>
        <translation>Salva uma figura com um painel por tag, títulos dos eixos e legenda.</translation>
    </message>
    <message>
        <source>The tags in which this regular expression is found.</source>
        <translation>As tags que correspondem a esta expressão regular.</translation>
    </message>
    <message>
        <source>Where to save it. The name ends in .pdf, .svg or .png.</source>
        <translation>Onde salvar. O nome termina em .pdf, .svg ou .png.</translation>
    </message>
    <message>
        <source>Only runs in whose name this regular expression is found.</source>
        <translation>Só as execuções cujo nome corresponde a esta expressão regular.</translation>
    </message>
    <message>
        <source>Only runs that pass this filter, such as “lr &lt; 1e-3”.</source>
        <translation>Só as execuções que passam neste filtro, como “lr &lt; 1e-3”.</translation>
    </message>
    <message>
        <source>Draw all the tags in one panel.</source>
        <translation>Plota todas as tags em um só painel.</translation>
    </message>
    <message>
        <source>Overlay these tags too, on a second y axis.</source>
        <translation>Sobrepõe também estas tags, em um segundo eixo Y.</translation>
    </message>
    <message>
        <source>The x axis. The default is step.</source>
        <translation>O eixo X. O padrão é step.</translation>
    </message>
    <message>
        <source>What the energy axis counts.</source>
        <translation>O que o eixo de energia contabiliza.</translation>
    </message>
    <message>
        <source>Make the x axis logarithmic.</source>
        <translation>Usa escala logarítmica no eixo X.</translation>
    </message>
    <message>
        <source>Make the y axes logarithmic.</source>
        <translation>Usa escala logarítmica nos eixos Y.</translation>
    </message>
    <message>
        <source>The ends of the x axis. Either may be left out.</source>
        <translation>Os limites do eixo X. Qualquer um pode ser omitido.</translation>
    </message>
    <message>
        <source>The ends of the y axis.</source>
        <translation>Os limites do eixo Y.</translation>
    </message>
    <message>
        <source>The ends of the second y axis.</source>
        <translation>Os limites do segundo eixo Y.</translation>
    </message>
    <message>
        <source>Fit the y axis to the middle 90% of the values.</source>
        <translation>Ajusta o eixo Y aos 90% centrais dos valores.</translation>
    </message>
    <message>
        <source>The weight of the moving average. The default is 0.</source>
        <translation>O peso da média móvel. O padrão é 0.</translation>
    </message>
    <message>
        <source>Draw runs that agree in these hyperparameters as one line.</source>
        <translation>Plota como uma só linha as execuções iguais nestes hiperparâmetros.</translation>
    </message>
    <message>
        <source>Group runs by what this regular expression captures in their names.</source>
        <translation>Agrupa as execuções pelo que esta expressão regular captura no nome.</translation>
    </message>
    <message>
        <source>Group runs whose names differ only in the seed.</source>
        <translation>Agrupa as execuções cujos nomes só diferem na seed.</translation>
    </message>
    <message>
        <source>The line of a group. The default is mean.</source>
        <translation>A linha de um grupo. O padrão é mean.</translation>
    </message>
    <message>
        <source>The band of a group. The default is deviation.</source>
        <translation>A faixa de um grupo. O padrão é deviation.</translation>
    </message>
    <message>
        <source>Draw differences from the run with this name.</source>
        <translation>Plota as diferenças em relação à execução com este nome.</translation>
    </message>
    <message>
        <source>In pixels, millimetres or inches. The default for one panel is 160x100mm.</source>
        <translation>Em pixels, milímetros ou polegadas. O padrão para um painel é 160x100mm.</translation>
    </message>
    <message>
        <source>The resolution of a PNG. The default for millimetres and inches is 300.</source>
        <translation>A resolução de um PNG. O padrão para milímetros e polegadas é 300.</translation>
    </message>
    <message>
        <source>A title above the figure.</source>
        <translation>Um título acima da figura.</translation>
    </message>
    <message>
        <source>In place of the x axis’s own title.</source>
        <translation>Substitui o título do eixo X.</translation>
    </message>
    <message>
        <source>In place of the y axis’s own title.</source>
        <translation>Substitui o título do eixo Y.</translation>
    </message>
    <message>
        <source>The colours. The default is light.</source>
        <translation>As cores. O padrão é light.</translation>
    </message>
    <message>
        <source>Choose the tags with --tag RE.</source>
        <translation>Escolha as tags com --tag RE.</translation>
    </message>
    <message>
        <source>Give only one of --group-by, --group-pattern and --group-seeds.</source>
        <translation>Use só uma opção entre --group-by, --group-pattern e --group-seeds.</translation>
    </message>
    <message>
        <source>Name the figure with -o FILE.pdf, FILE.svg or FILE.png.</source>
        <translation>Informe o nome da figura com -o FILE.pdf, FILE.svg ou FILE.png.</translation>
    </message>
    <message>
        <source>--dpi takes a number from 48 to 1200.</source>
        <translation>--dpi aceita um número de 48 a 1200.</translation>
    </message>
    <message>
        <source>--size takes a size such as 1200x800, 85x60mm or 3.3x2.4in.</source>
        <translation>--size aceita um tamanho como 1200x800, 85x60mm ou 3.3x2.4in.</translation>
    </message>
    <message>
        <source>Wall time cannot be logarithmic.</source>
        <translation>O horário não pode ter escala logarítmica.</translation>
    </message>
    <message>
        <source>--smoothing takes a weight from 0 to %1.</source>
        <translation>--smoothing aceita um peso de 0 a %1.</translation>
    </message>
    <message>
        <source>--%1 takes MIN:MAX, with MIN below MAX, and both above 0 on a log axis.</source>
        <translation>--%1 aceita MIN:MAX, com MIN menor que MAX e, em eixo log, ambos acima de 0.</translation>
    </message>
    <message>
        <source>In place of the second y axis’s own title.</source>
        <translation>Substitui o título do segundo eixo Y.</translation>
    </message>
    <message>
        <source>In place of the line that names the statistic and the smoothing.</source>
        <translation>Substitui a linha que indica a estatística e a suavização.</translation>
    </message>
</context>
<context>
    <name>PowerBoardRows</name>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3, and was skipped.</source>
        <translation>A linha %1 foi ignorada: seu número de células é %L2, e o do cabeçalho é %L3.</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because its Time_elapsed is missing or goes back.</source>
        <translation>A linha %1 foi ignorada, pois seu Time_elapsed falta ou retrocede.</translation>
    </message>
    <message>
        <source>It has no header with the columns Sensor_Reading and Time_elapsed, as PowerBoard writes.</source>
        <translation>Não há cabeçalho com as colunas Sensor_Reading e Time_elapsed, como o PowerBoard grava.</translation>
    </message>
</context>
<context>
    <name>PowerCommand</name>
    <message>
        <source>If they work, keep the BMC, the sensor and --sudo in the host’s profile.</source>
        <translation>Se funcionarem, guarda o BMC, o sensor e --sudo no perfil do host.</translation>
    </message>
    <message>
        <source>There is no such sensor.</source>
        <translation>Esse sensor não existe.</translation>
    </message>
    <message>
        <source>No such recording is running. See signalbox power list.</source>
        <translation>Essa gravação não está em andamento. Veja signalbox power list.</translation>
    </message>
    <message>
        <source>Records power into a run’s folder.</source>
        <translation>Grava a potência na pasta de uma execução.</translation>
    </message>
    <message>
        <source>Say what to do about power.</source>
        <translation>Informe o que fazer com a potência.</translation>
    </message>
    <message>
        <source>Reads each power sensor once, and says why others cannot be read.</source>
        <translation>Lê cada sensor de potência uma vez e diz por que outros não podem ser lidos.</translation>
    </message>
    <message>
        <source>Lists the recordings that are running on a host.</source>
        <translation>Lista as gravações em andamento em um host.</translation>
    </message>
    <message>
        <source>Stops a recording.</source>
        <translation>Encerra uma gravação.</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>sem leitura</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>gravado</translation>
    </message>
</context>
<context>
    <name>PowerRecord</name>
    <message>
        <source>Records power into DIR as event files: for a time, around a command, or until interrupted.</source>
        <translation>Grava a potência em DIR como arquivos de eventos: por um tempo, durante um comando ou até ser interrompido.</translation>
    </message>
    <message>
        <source>The run’s folder, on the host that is measured.</source>
        <translation>A pasta da execução, no host que é medido.</translation>
    </message>
    <message>
        <source>The run’s GPUs, such as 0,1, or all or none. The default is all.</source>
        <translation>As GPUs da execução, como 0,1, ou all ou none. O padrão é all.</translation>
    </message>
    <message>
        <source>Seconds between samples. The default is 1.</source>
        <translation>Segundos entre amostras. O padrão é 1.</translation>
    </message>
    <message>
        <source>Stop after this many seconds.</source>
        <translation>Encerra após este número de segundos.</translation>
    </message>
    <message>
        <source>Print the recording’s id and leave it running. A BMC cannot be read that way.</source>
        <translation>Mostra o id da gravação e a deixa em andamento. Um BMC não pode ser lido assim.</translation>
    </message>
    <message>
        <source>Name the folder with -o DIR.</source>
        <translation>Informe a pasta com -o DIR.</translation>
    </message>
    <message>
        <source>--interval takes seconds from %1 to %2.</source>
        <translation>--interval aceita de %1 a %2 segundos.</translation>
    </message>
    <message>
        <source>--duration takes a positive number of seconds.</source>
        <translation>--duration aceita um número positivo de segundos.</translation>
    </message>
    <message>
        <source>-- takes a command, and goes with neither --duration nor --detach.</source>
        <translation>-- recebe um comando e não combina com --duration nem com --detach.</translation>
    </message>
    <message>
        <source>%1: There is no such program.</source>
        <translation>%1: Esse programa não existe.</translation>
    </message>
    <message>
        <source>A BMC is read by this command, so --detach cannot record it.</source>
        <translation>O BMC é lido por este comando, então --detach não pode gravá-lo.</translation>
    </message>
    <message>
        <source>Recording into %1: %2</source>
        <translation>Gravando em %1: %2</translation>
    </message>
    <message>
        <source>The recording %1 may still be running. See signalbox power stop.</source>
        <translation>A gravação %1 pode ainda estar em andamento. Veja signalbox power stop.</translation>
    </message>
</context>
<context>
    <name>PowerSurvey</name>
    <message>
        <source>IPMI: neither FreeIPMI’s tools nor ipmitool is installed. Install one, or name the BMC in the host’s profile.</source>
        <translation>IPMI: nem as ferramentas do FreeIPMI nem o ipmitool estão instalados. Instale um deles ou informe o BMC no perfil do host.</translation>
    </message>
    <message>
        <source>IPMI: /dev/ipmi0 is missing or needs root. Load the module ipmi_devintf and allow sudo in the host’s profile, or name the BMC there.</source>
        <translation>IPMI: /dev/ipmi0 falta ou exige root. Carregue o módulo ipmi_devintf e permita sudo no perfil do host, ou informe o BMC lá.</translation>
    </message>
    <message>
        <source>IPMI: the BMC gives neither DCMI power nor a sensor in watts. Switch on power monitoring in its settings.</source>
        <translation>IPMI: o BMC não fornece potência por DCMI nem um sensor em watts. Ative o monitoramento de energia nas configurações dele.</translation>
    </message>
    <message>
        <source>GPUs: neither nvidia-smi nor rocm-smi is there. They come with the GPU’s driver.</source>
        <translation>GPUs: não há nvidia-smi nem rocm-smi. Eles vêm com o driver da GPU.</translation>
    </message>
    <message>
        <source>GPUs: the driver gives no power reading. Check that nvidia-smi or rocm-smi shows watts.</source>
        <translation>GPUs: o driver não informa a potência. Verifique se o nvidia-smi ou o rocm-smi mostra watts.</translation>
    </message>
    <message>
        <source>RAPL: only root can read its counters. An administrator can allow it with: chmod a+r /sys/class/powercap/intel-rapl:*/energy_uj</source>
        <translation>RAPL: só o root pode ler os contadores. Um administrador pode permitir com: chmod a+r /sys/class/powercap/intel-rapl:*/energy_uj</translation>
    </message>
    <message>
        <source>RAPL: there are no counters in /sys/class/powercap. They need the module intel_rapl_msr, and virtual machines have none.</source>
        <translation>RAPL: não há contadores em /sys/class/powercap. Eles exigem o módulo intel_rapl_msr, e máquinas virtuais não os têm.</translation>
    </message>
    <message>
        <source>hwmon: its power meter cannot be read. Ask an administrator for read access to it in /sys/class/hwmon.</source>
        <translation>hwmon: o medidor de potência não pode ser lido. Peça a um administrador acesso de leitura a ele em /sys/class/hwmon.</translation>
    </message>
    <message>
        <source>hwmon: there is no power meter for the whole node. Some servers have one with the module acpi_power_meter.</source>
        <translation>hwmon: não há medidor de potência do nó inteiro. Alguns servidores têm um com o módulo acpi_power_meter.</translation>
    </message>
    <message>
        <source>Its password is needed. Enter it when asked, or set SIGNALBOX_BMC_PASSWORD.</source>
        <translation>A senha é necessária. Digite-a quando for pedida ou defina SIGNALBOX_BMC_PASSWORD.</translation>
    </message>
    <message>
        <source>It has not answered yet, and is recorded as soon as it does.</source>
        <translation>Ainda não respondeu, e será gravado assim que responder.</translation>
    </message>
    <message>
        <source>IPMI: none of its sensors is known to measure the whole node. Pick one.</source>
        <translation>IPMI: não se sabe qual sensor mede o nó inteiro. Escolha um.</translation>
    </message>
</context>
<context>
    <name>PowerTarget</name>
    <message>
        <source>A profile or an address. The default is this computer.</source>
        <translation>Um perfil ou um endereço. O padrão é este computador.</translation>
    </message>
    <message>
        <source>The host’s BMC, which this computer reads over the LAN.</source>
        <translation>O BMC do host, que este computador lê pela rede local.</translation>
    </message>
    <message>
        <source>Its password comes from SIGNALBOX_BMC_PASSWORD, the keychain or a prompt.</source>
        <translation>A senha vem de SIGNALBOX_BMC_PASSWORD ou do chaveiro, ou é pedida.</translation>
    </message>
    <message>
        <source>The sensor that stands for the whole node.</source>
        <translation>O sensor que representa o nó inteiro.</translation>
    </message>
    <message>
        <source>Run the host’s IPMI tools with sudo -n.</source>
        <translation>Executa as ferramentas IPMI do host com sudo -n.</translation>
    </message>
</context>
<context>
    <name>Price</name>
    <message>
        <source>An hourly price is a number, with a currency if you like, such as 2.50 USD.</source>
        <translation>Um preço por hora é um número, com moeda se quiser, como 2.50 USD.</translation>
    </message>
    <message>
        <source>The comma in this price could mark decimals or thousands. Use a point, or leave it out.</source>
        <translation>A vírgula neste preço pode marcar decimais ou milhares. Use um ponto ou omita-a.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>Usar “%1”</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln erro</numerusform>
            <numerusform>%Ln erros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln aviso</numerusform>
            <numerusform>%Ln avisos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln nota</numerusform>
            <numerusform>%Ln notas</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Nenhum problema</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>Give the host’s address.</source>
        <translation>Informe o endereço do host.</translation>
    </message>
    <message>
        <source>A name has 1 to 64 characters, starts with a letter or a digit, and has no colon or slash.</source>
        <translation>Um nome tem de 1 a 64 caracteres, começa com letra ou dígito e não tem dois-pontos nem barra.</translation>
    </message>
    <message>
        <source>A BMC’s address is host or host:port.</source>
        <translation>O endereço de um BMC é host ou host:port.</translation>
    </message>
    <message>
        <source>Give only the names of secret variables, such as HF_TOKEN. Their values are asked for.</source>
        <translation>Informe só os nomes das variáveis secretas, como HF_TOKEN. Os valores serão pedidos.</translation>
    </message>
    <message>
        <source>Start and stop commands are for a single remote machine without a scheduler.</source>
        <translation>Os comandos de ligar e desligar são para uma única máquina remota sem escalonador.</translation>
    </message>
    <message>
        <source>Give both a start and a stop command, or neither.</source>
        <translation>Informe os comandos de ligar e de desligar, ou nenhum.</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>There is already a host with this name.</source>
        <translation>Já existe um host com este nome.</translation>
    </message>
    <message>
        <source>This computer cannot be removed.</source>
        <translation>Este computador não pode ser removido.</translation>
    </message>
    <message>
        <source>There is no host with this name. See signalbox host list.</source>
        <translation>Não há host com este nome. Veja signalbox host list.</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>The project has more than %L1 files and folders. Add its data to “ignores”.</source>
        <translation>O projeto tem mais de %L1 arquivos e pastas. Adicione os dados dele a “ignores”.</translation>
    </message>
</context>
<context>
    <name>Prospect</name>
    <message>
        <source>this computer</source>
        <translation>este computador</translation>
    </message>
    <message>
        <source>The host has no rclone, so it cannot mount the bucket.</source>
        <translation>O host não tem o rclone, por isso não pode montar o bucket.</translation>
    </message>
    <message>
        <source>The host has no usable FUSE (fusermount and /dev/fuse), so it cannot mount the bucket.</source>
        <translation>O host não tem FUSE utilizável (fusermount e /dev/fuse), por isso não pode montar o bucket.</translation>
    </message>
    <message>
        <source>Docker cannot read a mount unless the host’s /etc/fuse.conf has user_allow_other.</source>
        <translation>O Docker só lê uma montagem se o /etc/fuse.conf do host tiver user_allow_other.</translation>
    </message>
    <message>
        <source>The host already reaches it, so a copy would only take space.</source>
        <translation>O host já tem acesso a ele; uma cópia só ocuparia espaço.</translation>
    </message>
    <message>
        <source>The host has a copy.</source>
        <translation>O host tem uma cópia.</translation>
    </message>
    <message>
        <source>It is on another machine. If it cannot fit, move it to a bucket and tier it.</source>
        <translation>Ele está em outra máquina. Se não couber, mova-o para um bucket e use-o sob demanda.</translation>
    </message>
    <message>
        <source>It is on another machine, and later jobs can use the same copy.</source>
        <translation>Ele está em outra máquina, e os próximos jobs podem usar a mesma cópia.</translation>
    </message>
    <message>
        <source>A copy would take more than half of the %1 that the cache has room for.</source>
        <translation>Uma cópia ocuparia mais da metade dos %1 que cabem no cache.</translation>
    </message>
    <message>
        <source>It fits easily, and a copy reads faster than a bucket.</source>
        <translation>Ele cabe com folga, e uma cópia é lida mais rápido que um bucket.</translation>
    </message>
    <message>
        <source>The dataset %1 cannot be tiered. %2 Stage it as “copy” instead.</source>
        <translation>O dataset %1 não pode ser usado sob demanda. %2 Entregue-o como “copy”.</translation>
    </message>
    <message>
        <source>The folder of the dataset %1 does not exist: %2</source>
        <translation>A pasta do dataset %1 não existe: %2</translation>
    </message>
    <message>
        <source>The host does not reach the dataset %1 at %2. Stage it as “copy” instead.</source>
        <translation>O host não alcança o dataset %1 em %2. Entregue-o como “copy”.</translation>
    </message>
    <message>
        <source>The job gets a clone by reflink, which takes no space until it is changed.</source>
        <translation>O job recebe um clone por reflink, que não ocupa espaço até ser alterado.</translation>
    </message>
    <message>
        <source>The job gets a full copy to change, since the file system makes no reflinks here.</source>
        <translation>O job recebe uma cópia completa para alterar, pois o sistema de arquivos não faz reflinks aqui.</translation>
    </message>
    <message>
        <source>Files are fetched when first read, into a cache of at most %1.</source>
        <translation>Os arquivos são buscados na primeira leitura, para um cache de no máximo %1.</translation>
    </message>
    <message>
        <source>Already there. Nothing to send.</source>
        <translation>Já está lá. Nada a enviar.</translation>
    </message>
    <message>
        <source>%1 to send. The rest is already there.</source>
        <translation>%1 a enviar. O resto já está lá.</translation>
    </message>
    <message>
        <source>%1 to send.</source>
        <translation>%1 a enviar.</translation>
    </message>
    <message>
        <source>To make room, these leave the cache: %1.</source>
        <translation>Para abrir espaço, saem do cache: %1.</translation>
    </message>
    <message>
        <source>More than %1</source>
        <translation>Mais de %1</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 livres</translation>
    </message>
    <message>
        <source>%1 free on %2</source>
        <translation>%1 livres em %2</translation>
    </message>
    <message>
        <source>%1 in a bucket</source>
        <translation>%1 em um bucket</translation>
    </message>
    <message>
        <source>%1 on this computer</source>
        <translation>%1 neste computador</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>Recommended: %1. %2</source>
        <translation>Recomendado: %1. %2</translation>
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
        <translation>%1 tem uma chave que este computador nunca viu. Confie nela só se a impressão digital for a que o administrador do host informa.</translation>
    </message>
    <message>
        <source>That was refused. Enter the password for %1 again.</source>
        <translation>A senha foi recusada. Digite de novo a senha de %1.</translation>
    </message>
    <message>
        <source>Enter the password for %1.</source>
        <translation>Digite a senha de %1.</translation>
    </message>
    <message>
        <source>That was wrong. Enter the passphrase for the key %1 again.</source>
        <translation>Estava errada. Digite de novo a frase secreta da chave %1.</translation>
    </message>
    <message>
        <source>Enter the passphrase for the key %1.</source>
        <translation>Digite a frase secreta da chave %1.</translation>
    </message>
    <message>
        <source>That was refused. %1 asks again:</source>
        <translation>A resposta foi recusada. %1 pergunta de novo:</translation>
    </message>
    <message>
        <source>%1 asks:</source>
        <translation>%1 pergunta:</translation>
    </message>
    <message>
        <source>Signalbox is connecting to %1.</source>
        <translation>O Signalbox está se conectando a %1.</translation>
    </message>
    <message>
        <source>Enter the value of %1 for jobs on %2.</source>
        <translation>Digite o valor de %1 para os jobs em %2.</translation>
    </message>
    <message>
        <source>That was refused. Enter the secret of the key %1 for the storage profile %2 again.</source>
        <translation>Foi recusado. Digite de novo o segredo da chave %1 do perfil de armazenamento %2.</translation>
    </message>
    <message>
        <source>Enter the secret of the key %1 for the storage profile %2.</source>
        <translation>Digite o segredo da chave %1 do perfil de armazenamento %2.</translation>
    </message>
</context>
<context>
    <name>QuitQuestion</name>
    <message>
        <source>A BMC is being recorded, and that ends if Signalbox quits. The other sensors go on being recorded.</source>
        <translation>Um BMC está sendo gravado, e a gravação termina se você sair do Signalbox. Os outros sensores continuam sendo gravados.</translation>
    </message>
    <message>
        <source>A job is being launched, and may not start if Signalbox quits now.</source>
        <translation>Um job está sendo submetido e pode não começar se você sair do Signalbox agora.</translation>
    </message>
    <message>
        <source>Files are being copied, and that stops if Signalbox quits.</source>
        <translation>Há arquivos sendo copiados, e a cópia é interrompida se você sair do Signalbox.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>Rclone</name>
    <message>
        <source>S3 needs rclone, which is not installed on this computer. Install the package rclone.</source>
        <translation>O S3 precisa do rclone, que não está instalado neste computador. Instale o pacote rclone.</translation>
    </message>
    <message>
        <source>%1 refused the service credentials.</source>
        <translation>%1 recusou as credenciais de serviço.</translation>
    </message>
    <message>
        <source>%1 refused the secret of the key %2.</source>
        <translation>%1 recusou o segredo da chave %2.</translation>
    </message>
    <message>
        <source>%1 does not know the key, or it has expired.</source>
        <translation>%1 não conhece a chave, ou ela expirou.</translation>
    </message>
    <message>
        <source>The machine has no service credentials: no AWS variables, ~/.aws/credentials or role.</source>
        <translation>A máquina não tem credenciais de serviço: nem variáveis da AWS, nem ~/.aws/credentials, nem role.</translation>
    </message>
    <message>
        <source>%1 refused the request, because the clocks differ too much.</source>
        <translation>%1 recusou a requisição, pois os relógios diferem demais.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted. SSL_CERT_FILE can name its authority.</source>
        <translation>O certificado de %1 não é confiável. SSL_CERT_FILE pode indicar sua autoridade.</translation>
    </message>
    <message>
        <source>%1 does not use TLS. Start the endpoint with http://.</source>
        <translation>%1 não usa TLS. Comece o endpoint com http://.</translation>
    </message>
    <message>
        <source>%1 does not allow these credentials to do that.</source>
        <translation>%1 não permite isso com estas credenciais.</translation>
    </message>
    <message>
        <source>Another account already has a bucket of that name.</source>
        <translation>Outra conta já tem um bucket com esse nome.</translation>
    </message>
    <message>
        <source>The bucket is in another region than the one that is set.</source>
        <translation>O bucket está em uma região diferente da definida.</translation>
    </message>
    <message>
        <source>%1 has no such bucket.</source>
        <translation>%1 não tem esse bucket.</translation>
    </message>
    <message>
        <source>%1 refused the connection.</source>
        <translation>%1 recusou a conexão.</translation>
    </message>
    <message>
        <source>The name of %1 cannot be found.</source>
        <translation>O nome de %1 não foi encontrado.</translation>
    </message>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1 não está respondendo.</translation>
    </message>
    <message>
        <source>rclone failed: %1</source>
        <translation>O rclone falhou: %1</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>There is no such sensor. See signalbox power sensors.</source>
        <translation>Esse sensor não existe. Veja signalbox power sensors.</translation>
    </message>
    <message>
        <source>There is no usable source of power readings, so nothing was started.</source>
        <translation>Não há fonte utilizável de leituras de potência, então nada foi iniciado.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Set the image to “none” to run on the host itself.</source>
        <translation>Defina a imagem como “none” para executar no próprio host.</translation>
    </message>
    <message>
        <source>Choose a runtime in the host’s profile (it has %1), or set the image to “none” to run on the host itself.</source>
        <translation>Escolha um runtime no perfil do host (ele tem %1) ou defina a imagem como “none” para executar no próprio host.</translation>
    </message>
    <message>
        <source>There is no job %1.</source>
        <translation>Não existe o job %1.</translation>
    </message>
    <message>
        <source>The record of the job %1 is damaged: %2</source>
        <translation>O registro do job %1 está danificado: %2</translation>
    </message>
    <message>
        <source>A newer Signalbox launched the job %1, so this one leaves it alone.</source>
        <translation>Um Signalbox mais recente submeteu o job %1, por isso este não mexe nele.</translation>
    </message>
    <message>
        <source>The job %1 has not ended. Cancel it first.</source>
        <translation>O job %1 não terminou. Cancele-o primeiro.</translation>
    </message>
    <message>
        <source>The job %1 ran with the scheduler “%2”, which the host’s profile no longer has.</source>
        <translation>O job %1 rodou com o escalonador “%2”, que o perfil do host não tem mais.</translation>
    </message>
    <message>
        <source>Part of the upload has gone missing on the host. Launch again.</source>
        <translation>Parte do upload sumiu no host. Submeta de novo.</translation>
    </message>
    <message>
        <source>The project could not be unpacked: %1</source>
        <translation>Não foi possível descompactar o projeto: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>“%1” não pode ser o nome de uma variável.</translation>
    </message>
    <message>
        <source>The value of “%1” cannot be used.</source>
        <translation>O valor de “%1” não pode ser usado.</translation>
    </message>
    <message>
        <source>The profile’s set-up lines failed with exit code %1: %2</source>
        <translation>As linhas de preparação do perfil falharam com o código de saída %1: %2</translation>
    </message>
    <message>
        <source>Slurm’s %1 was not found. Load it in the profile’s set-up lines, or choose no scheduler.</source>
        <translation>O %1 do Slurm não foi encontrado. Carregue-o nas linhas de preparação do perfil ou não use escalonador.</translation>
    </message>
    <message>
        <source>Slurm’s %1 failed: %2</source>
        <translation>O %1 do Slurm falhou: %2</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>O Slurm recusou o job: %1</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”. It has %2.</source>
        <translation>O cluster não tem a partição “%1”. Ele tem %2.</translation>
    </message>
    <message>
        <source>The job has no handler, command or config file to run.</source>
        <translation>O job não tem handler, comando nem arquivo de config para executar.</translation>
    </message>
    <message>
        <source>A quote in “%1” is not closed.</source>
        <translation>Há aspas sem fechar em “%1”.</translation>
    </message>
    <message>
        <source>The path %1 uses the variable %2, which is not set.</source>
        <translation>O caminho %1 usa a variável %2, que não está definida.</translation>
    </message>
    <message>
        <source>The job uses %1. Give the host’s profile a shared folder for it.</source>
        <translation>O job usa %1. Defina para isso uma pasta compartilhada no perfil do host.</translation>
    </message>
    <message>
        <source>The work folder %1 cannot be written to.</source>
        <translation>Não é possível gravar na pasta de trabalho %1.</translation>
    </message>
    <message>
        <source>The shared folder %1 does not exist.</source>
        <translation>A pasta compartilhada %1 não existe.</translation>
    </message>
    <message>
        <source>The config file %1 does not exist.</source>
        <translation>O arquivo de config %1 não existe.</translation>
    </message>
    <message>
        <source>The image %1 does not exist.</source>
        <translation>A imagem %1 não existe.</translation>
    </message>
    <message>
        <source>A container cannot mount %1, because its path has a colon or a comma.</source>
        <translation>Um contêiner não pode montar %1, pois o caminho tem dois-pontos ou vírgula.</translation>
    </message>
    <message>
        <source>The input folder %1 does not exist: %2</source>
        <translation>A pasta de entrada %1 não existe: %2</translation>
    </message>
    <message>
        <source>The folder of the dataset %1 does not exist: %2</source>
        <translation>A pasta do dataset %1 não existe: %2</translation>
    </message>
    <message>
        <source>The output folder %1 cannot be written to.</source>
        <translation>Não é possível gravar na pasta de saída %1.</translation>
    </message>
    <message>
        <source>Nodes: the job asks for %1, and the cluster has %2.</source>
        <translation>Nós: o job pede %1, e o cluster tem %2.</translation>
    </message>
    <message>
        <source>GPUs per node: the job asks for %1, and the host has %2.</source>
        <translation>GPUs por nó: o job pede %1, e o host tem %2.</translation>
    </message>
    <message>
        <source>CPUs per node: the job asks for %1, and the host has %2.</source>
        <translation>CPUs por nó: o job pede %1, e o host tem %2.</translation>
    </message>
    <message>
        <source>Memory per node: the job asks for %1, and the host has %2.</source>
        <translation>Memória por nó: o job pede %1, e o host tem %2.</translation>
    </message>
    <message>
        <source>More than one node needs a host whose scheduler is Slurm.</source>
        <translation>Mais de um nó exige um host cujo escalonador seja o Slurm.</translation>
    </message>
    <message>
        <source>The job needs %1 in %2, and only %3 is free.</source>
        <translation>O job precisa de %1 em %2, e só há %3 livres.</translation>
    </message>
    <message>
        <source>The image %1 needs a container runtime, and the host’s profile has none.</source>
        <translation>A imagem %1 precisa de um runtime de contêineres, e o perfil do host não tem nenhum.</translation>
    </message>
    <message>
        <source>The container runtime %1 was not found.</source>
        <translation>O runtime de contêineres %1 não foi encontrado.</translation>
    </message>
    <message>
        <source>Jobs need python3, version 3.6 or later, and the host has none on its PATH.</source>
        <translation>Os jobs precisam do python3, versão 3.6 ou posterior, e o host não o tem no PATH.</translation>
    </message>
    <message>
        <source>The toolkit %1 needs %2, which was not found. Use an image, or load it in the profile’s set-up lines.</source>
        <translation>O toolkit %1 precisa de %2, que não foi encontrado. Use uma imagem ou carregue-o nas linhas de preparação do perfil.</translation>
    </message>
    <message>
        <source>The host could not do it: %1</source>
        <translation>O host não conseguiu fazer isso: %1</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Try again once nothing writes to it.</source>
        <translation>%1 mudou enquanto era lido. Tente de novo quando nada estiver gravando nele.</translation>
    </message>
    <message>
        <source>What arrived of the dataset %1 differs from what was sent.</source>
        <translation>O que chegou do dataset %1 difere do que foi enviado.</translation>
    </message>
    <message>
        <source>Another copy of the dataset %1 got in the way. Try again.</source>
        <translation>Houve conflito com outra cópia do dataset %1. Tente de novo.</translation>
    </message>
    <message>
        <source>There are no objects below s3://%1.</source>
        <translation>Não há objetos em s3://%1.</translation>
    </message>
    <message>
        <source>The link %1 leads nowhere. Mend it or remove it.</source>
        <translation>O link %1 está quebrado. Corrija-o ou remova-o.</translation>
    </message>
    <message>
        <source>The object “%1” cannot be a file in a folder.</source>
        <translation>O objeto “%1” não pode ser um arquivo em uma pasta.</translation>
    </message>
    <message>
        <source>rclone was not found. Install it, or load it in the profile’s set-up lines.</source>
        <translation>O rclone não foi encontrado. Instale-o ou carregue-o nas linhas de preparação do perfil.</translation>
    </message>
    <message>
        <source>The dataset %1 needs %2 in %3, and only %4 can be freed.</source>
        <translation>O dataset %1 precisa de %2 em %3, e só é possível liberar %4.</translation>
    </message>
    <message>
        <source>The dataset %1 needs %2. The cache’s cap is %3, of which jobs hold %4. Raise the cap.</source>
        <translation>O dataset %1 precisa de %2. O limite do cache é %3, dos quais os jobs ocupam %4. Aumente o limite.</translation>
    </message>
    <message>
        <source>%1 is damaged. Mend it or delete it.</source>
        <translation>%1 está danificado. Corrija-o ou exclua-o.</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote %1, so this one leaves the cache alone.</source>
        <translation>Um Signalbox mais recente gravou %1, por isso este não mexe no cache.</translation>
    </message>
    <message>
        <source>The cache has no copy of %1.</source>
        <translation>O cache não tem cópia de %1.</translation>
    </message>
    <message>
        <source>The copy of %1 is being made, or is kept for a launch.</source>
        <translation>A cópia de %1 está sendo feita, ou está reservada para uma submissão.</translation>
    </message>
    <message>
        <source>Jobs that have not ended use the dataset: %1.</source>
        <translation>Jobs que não terminaram usam o dataset: %1.</translation>
    </message>
    <message>
        <source>%1 holds the home folder or the work folder, so it is not moved.</source>
        <translation>%1 contém a pasta pessoal ou a de trabalho, por isso não é movida.</translation>
    </message>
    <message>
        <source>The dataset %1 shares files with it, so it is not moved.</source>
        <translation>O dataset %1 compartilha arquivos com ele, por isso ele não é movido.</translation>
    </message>
    <message>
        <source>A bucket cannot keep %1, which is a link or a special file, or has a name that is not plain text.</source>
        <translation>Um bucket não pode guardar %1, que é um link ou arquivo especial, ou tem um nome que não é texto simples.</translation>
    </message>
    <message>
        <source>%1 holds no files.</source>
        <translation>%1 não contém arquivos.</translation>
    </message>
    <message>
        <source>That place in the bucket holds other files, such as %1. Choose an empty one.</source>
        <translation>Esse lugar do bucket contém outros arquivos, como %1. Escolha um vazio.</translation>
    </message>
    <message>
        <source>%1 in the bucket differs from the file, so nothing was deleted.</source>
        <translation>%1 no bucket difere do arquivo, por isso nada foi excluído.</translation>
    </message>
    <message>
        <source>%1 may be the bucket itself under another name, so it is not moved. Register the bucket’s address instead.</source>
        <translation>%1 pode ser o próprio bucket com outro nome, por isso não é movida. Registre o endereço do bucket.</translation>
    </message>
</context>
<context>
    <name>RowCollector</name>
    <message>
        <source>it is nested more than %L1 levels deep</source>
        <translation>há mais de %L1 níveis de aninhamento</translation>
    </message>
    <message>
        <source>it has more than %L1 values in one row</source>
        <translation>há mais de %L1 valores em um só registro</translation>
    </message>
    <message>
        <source>the JSON ends too early</source>
        <translation>o JSON termina antes do esperado</translation>
    </message>
    <message>
        <source>the JSON is not valid at “%1”</source>
        <translation>o JSON é inválido em “%1”</translation>
    </message>
    <message>
        <source>a value is longer than the limit of %L1 MiB</source>
        <translation>um valor excede o limite de %L1&#xa0;MiB</translation>
    </message>
</context>
<context>
    <name>RunChoice</name>
    <message>
        <source>Only the runs that this filter keeps, as in the window.</source>
        <translation>Só as execuções que passam neste filtro, como na janela.</translation>
    </message>
    <message>
        <source>Print the table of the Runs page as CSV.</source>
        <translation>Imprime a tabela da página Execuções como CSV.</translation>
    </message>
    <message>
        <source>A column of that table: last(TAG), min(TAG) or max(TAG). It may be repeated.</source>
        <translation>Uma coluna dessa tabela: last(TAG), min(TAG) ou max(TAG). Pode ser repetida.</translation>
    </message>
    <message>
        <source>Leave out the columns that are the same for all runs.</source>
        <translation>Omite as colunas iguais em todas as execuções.</translation>
    </message>
    <message>
        <source>Give --csv or --json, not both.</source>
        <translation>Use --csv ou --json, não ambos.</translation>
    </message>
    <message>
        <source>--metric and --differing need --csv.</source>
        <translation>--metric e --differing exigem --csv.</translation>
    </message>
    <message>
        <source>Character %L1 of the filter: %2</source>
        <translation>Caractere %L1 do filtro: %2</translation>
    </message>
    <message>
        <source>No run has the tag “%1”.</source>
        <translation>Nenhuma execução tem a tag “%1”.</translation>
    </message>
</context>
<context>
    <name>RunField</name>
    <message>
        <source>Run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Atualizada</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Arquivada</translation>
    </message>
    <message>
        <source>%1 (last)</source>
        <translation>%1 (último)</translation>
    </message>
    <message>
        <source>%1 (lowest)</source>
        <translation>%1 (mín.)</translation>
    </message>
    <message>
        <source>%1 (highest)</source>
        <translation>%1 (máx.)</translation>
    </message>
</context>
<context>
    <name>RunFilter</name>
    <message>
        <source>No name has this text, and it is not a regular expression: %1.</source>
        <translation>Nenhum nome contém este texto, e ele não é uma expressão regular: %1.</translation>
    </message>
    <message>
        <source>“%1” may be “%2” or “%3”. Type the whole name.</source>
        <translation>“%1” pode ser “%2” ou “%3”. Digite o nome inteiro.</translation>
    </message>
    <message>
        <source>No run has “%1”. Did you mean “%2”?</source>
        <translation>Nenhuma execução tem “%1”. Você quis dizer “%2”?</translation>
    </message>
    <message>
        <source>No run has “%1”.</source>
        <translation>Nenhuma execução tem “%1”.</translation>
    </message>
    <message>
        <source>No run has “%1” in its name. For a condition, go on as in “%2”.</source>
        <translation>Nenhuma execução tem “%1” no nome. Para uma condição, continue como em “%2”.</translation>
    </message>
</context>
<context>
    <name>RunPlotScene</name>
    <message>
        <source>Choose a metric.</source>
        <translation>Escolha uma métrica.</translation>
    </message>
    <message>
        <source>These runs differ in no hyperparameter.</source>
        <translation>Estas execuções não diferem em nenhum hiperparâmetro.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) without these values are left out.</source>
        <translation>
            <numerusform>%Ln execução sem estes valores ficou de fora.</numerusform>
            <numerusform>%Ln execuções sem estes valores ficaram de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>No shown run has these values.</source>
        <translation>Nenhuma execução visível tem estes valores.</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %Ln more hyperparameter(s). Hide columns to make room.</source>
        <translation>
            <numerusform>Não há espaço para mais %Ln hiperparâmetro. Oculte colunas para abrir espaço.</numerusform>
            <numerusform>Não há espaço para mais %Ln hiperparâmetros. Oculte colunas para abrir espaço.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunState</name>
    <message>
        <source>Running</source>
        <translation>Rodando</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Concluída</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergiu</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Travada</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconhecido</translation>
    </message>
</context>
<context>
    <name>Scaler</name>
    <message>
        <source>This host cannot be scaled. Its profile needs Slurm as its scheduler, or a start and a stop command.</source>
        <translation>Este host não pode ser escalado. O perfil precisa do Slurm como escalonador, ou de comandos de ligar e desligar.</translation>
    </message>
    <message>
        <source>A single machine scales to 0 or 1.</source>
        <translation>Uma única máquina escala para 0 ou 1.</translation>
    </message>
    <message>
        <source>Slurm lets only its administrators switch nodes on and off, and %1 is not one. Nothing has changed. Ask an administrator to do it, or for that role, which gives control of the whole cluster: sacctmgr modify user %1 set adminlevel=admin. Without it, nodes still start for your jobs and stop when idle.</source>
        <translation>O Slurm só deixa os administradores ligar e desligar nós, e %1 não é um. Nada mudou. Peça a um administrador que o faça, ou peça esse papel, que dá controle de todo o cluster: sacctmgr modify user %1 set adminlevel=admin. Sem ele, os nós ainda ligam para seus jobs e desligam quando ociosos.</translation>
    </message>
    <message>
        <source>Slurm’s power saving covers no node of this cluster. Ask an administrator to set ResumeProgram, SuspendProgram and SuspendTime in slurm.conf.</source>
        <translation>A economia de energia do Slurm não cobre nenhum nó deste cluster. Peça a um administrador que defina ResumeProgram, SuspendProgram e SuspendTime no slurm.conf.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln node(s) can be on just now.</source>
        <translation>
            <numerusform>No momento, no máximo %Ln nó pode ficar ligado.</numerusform>
            <numerusform>No momento, no máximo %Ln nós podem ficar ligados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) must finish powering down before starting again.</source>
        <translation>
            <numerusform>%Ln nó precisa terminar de desligar antes de ligar de novo.</numerusform>
            <numerusform>%Ln nós precisam terminar de desligar antes de ligar de novo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start command succeeded, so the machine may be on and cost money, but it cannot be reached: %1</source>
        <translation>O comando de ligar funcionou, então a máquina pode estar ligada e gerando custo, mas está inacessível: %1</translation>
    </message>
    <message>
        <source>The start command failed with exit code %1: %2</source>
        <translation>O comando de ligar falhou com o código de saída %1: %2</translation>
    </message>
    <message>
        <source>The stop command failed with exit code %1, so the machine may still be on: %2</source>
        <translation>O comando de desligar falhou com o código de saída %1, então a máquina pode ainda estar ligada: %2</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>Não houve saída.</translation>
    </message>
    <message>
        <source>This looks like a missing permission. Check which cloud account this computer is logged in to, and ask its administrator for the right to start and stop this machine.</source>
        <translation>Parece faltar uma permissão. Verifique em qual conta de nuvem este computador entrou e peça ao administrador dela o direito de ligar e desligar esta máquina.</translation>
    </message>
</context>
<context>
    <name>Scope</name>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>CPU packages</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Whole node</source>
        <translation>Nó inteiro</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Saves the window once it has loaded. Without a LOCATION it shows what was open last time.</source>
        <translation>Salva uma imagem da janela após o carregamento. Sem um LOCATION, mostra o que estava aberto da última vez.</translation>
    </message>
    <message>
        <source>Where to save the picture.</source>
        <translation>Onde salvar a imagem.</translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation>As cores.</translation>
    </message>
    <message>
        <source>The window&apos;s language.</source>
        <translation>O idioma da janela.</translation>
    </message>
    <message>
        <source>The window&apos;s size. The default is 1280x800.</source>
        <translation>O tamanho da janela. O padrão é 1280x800.</translation>
    </message>
    <message>
        <source>Train the demo&apos;s models for a moment, and show them.</source>
        <translation>Treina os modelos da demonstração por um instante e os mostra.</translation>
    </message>
    <message>
        <source>Name the picture with -o FILE.png.</source>
        <translation>Informe o nome da imagem com -o FILE.png.</translation>
    </message>
    <message>
        <source>--size takes a size from 800x480 to 7680x4320.</source>
        <translation>--size aceita um tamanho de 800x480 a 7680x4320.</translation>
    </message>
    <message>
        <source>The page to show: metrics, runs, power, config, jobs, data, alerts, or hosts, which connects to every saved host.</source>
        <translation>A página a mostrar: metrics, runs, power, config, jobs, data, alerts ou hosts, que se conecta a todos os hosts salvos.</translation>
    </message>
    <message>
        <source>Show one of your named views.</source>
        <translation>Mostra uma das visualizações salvas.</translation>
    </message>
    <message>
        <source>This view names other computers. Open it in the window, which asks before it connects.</source>
        <translation>Esta visualização usa outros computadores. Abra-a na janela, que pergunta antes de conectar.</translation>
    </message>
</context>
<context>
    <name>SecretInput</name>
    <message>
        <source>No value was given.</source>
        <translation>Nenhum valor foi informado.</translation>
    </message>
    <message>
        <source>A secret has at most %L1 KiB.</source>
        <translation>Um segredo tem no máximo %L1&#xa0;KiB.</translation>
    </message>
</context>
<context>
    <name>SecretVariables</name>
    <message>
        <source>The secret variable %1 has no value. Store one with “signalbox host secret”, or set it in the environment.</source>
        <translation>A variável secreta %1 não tem valor. Guarde um com “signalbox host secret” ou defina-a no ambiente.</translation>
    </message>
    <message>
        <source>There is no keychain to keep it in. Set it in the environment, or enter it at each launch.</source>
        <translation>Não há chaveiro onde guardá-la. Defina-a no ambiente ou digite-a a cada submissão.</translation>
    </message>
</context>
<context>
    <name>SftpLane</name>
    <message>
        <source>This account has only SFTP, and cannot run commands.</source>
        <translation>Esta conta só tem SFTP e não pode executar comandos.</translation>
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
        <translation>Estes dois-pontos são de largura total. Escreva “:” e um espaço.</translation>
    </message>
    <message>
        <source>Use “: ”</source>
        <translation>Usar “: ”</translation>
    </message>
    <message>
        <source>A space is missing after this colon. Write “key: value”.</source>
        <translation>Falta um espaço depois destes dois-pontos. Escreva “chave: valor”.</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>Adicionar o espaço</translation>
    </message>
    <message>
        <source>YAML does not allow the invisible character U+%1. Remove it.</source>
        <translation>O YAML não permite o caractere invisível U+%1. Remova-o.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>This is a full-width space, which YAML reads as text. Write an ordinary space.</source>
        <translation>Este é um espaço de largura total, que o YAML lê como texto. Use um espaço comum.</translation>
    </message>
    <message>
        <source>This is a no-break space, which YAML reads as text. Write an ordinary space.</source>
        <translation>Este é um espaço não separável, que o YAML lê como texto. Use um espaço comum.</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>Usar espaços comuns</translation>
    </message>
    <message>
        <source>YAML does not allow a tab in the indentation. Indent with spaces.</source>
        <translation>O YAML não permite tabulação na indentação. Indente com espaços.</translation>
    </message>
    <message>
        <source>Use spaces</source>
        <translation>Usar espaços</translation>
    </message>
    <message>
        <source>This line is no entry. Write it as “key: value”.</source>
        <translation>Esta linha não é uma entrada. Escreva-a como “chave: valor”.</translation>
    </message>
    <message>
        <source>This %1 is never closed. End the value with %2.</source>
        <translation>Este %1 não foi fechado. Termine o valor com %2.</translation>
    </message>
    <message>
        <source>YAML gives a meaning to a character in this text. Put it in quotes.</source>
        <translation>Um caractere deste texto tem significado especial em YAML. Coloque o texto entre aspas.</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>Adicionar aspas</translation>
    </message>
    <message>
        <source>Remove the fences</source>
        <translation>Remover os delimitadores</translation>
    </message>
    <message>
        <source>This is a Markdown fence, and no part of YAML. Remove it.</source>
        <translation>Isto é um delimitador de código do Markdown, e não faz parte do YAML. Remova-o.</translation>
    </message>
</context>
<context>
    <name>SmallFile</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>O arquivo excede o limite de %1.</translation>
    </message>
    <message>
        <source>It is a pipe or a device, not an ordinary file.</source>
        <translation>É um pipe ou um dispositivo, não um arquivo comum.</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>The dataset %1 (“%2”) is not registered, so the job gets its id but no folder.</source>
        <translation>O dataset %1 (“%2”) não está registrado, por isso o job recebe o id, mas nenhuma pasta.</translation>
    </message>
    <message>
        <source>%1: only its id, %2</source>
        <translation>%1: só o id, %2</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>The copy that the job used is no longer in the cache as it was, and cannot be made again. Relaunch the job to use the dataset as it is now.</source>
        <translation>A cópia que o job usou não está mais no cache como era, e não pode ser refeita. Submeta o job de novo para usar o dataset como está agora.</translation>
    </message>
</context>
<context>
    <name>StorageAccess</name>
    <message>
        <source>There is no storage profile. Add one on the Data page or with “signalbox storage add”, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.</source>
        <translation>Não há perfil de armazenamento. Adicione um na página Dados ou com “signalbox storage add”, ou defina AWS_ACCESS_KEY_ID e AWS_SECRET_ACCESS_KEY.</translation>
    </message>
    <message>
        <source>Several storage profiles could serve it. Choose the bucket in just one, or write s3://PROFILE@%1.</source>
        <translation>Vários perfis de armazenamento poderiam atendê-lo. Escolha o bucket em apenas um, ou escreva s3://PROFILE@%1.</translation>
    </message>
    <message>
        <source>The bucket is marked read-only, so nothing is written to it.</source>
        <translation>O bucket está marcado como somente leitura, por isso nada é gravado nele.</translation>
    </message>
    <message>
        <source>AWS_ACCESS_KEY_ID is set, but AWS_SECRET_ACCESS_KEY is not.</source>
        <translation>AWS_ACCESS_KEY_ID está definida, mas AWS_SECRET_ACCESS_KEY não.</translation>
    </message>
    <message>
        <source>The secret of the key %1 is not known. Give it on the Data page or with “signalbox storage secret %2”.</source>
        <translation>O segredo da chave %1 não é conhecido. Informe-o na página Dados ou com “signalbox storage secret %2”.</translation>
    </message>
    <message>
        <source>There is no keychain to keep the secret in.</source>
        <translation>Não há chaveiro onde guardar o segredo.</translation>
    </message>
</context>
<context>
    <name>StorageCommand</name>
    <message>
        <source>Forget the secret.</source>
        <translation>Esquece o segredo.</translation>
    </message>
    <message>
        <source>It uses service credentials, not a key.</source>
        <translation>Ele usa credenciais de serviço, não uma chave.</translation>
    </message>
    <message>
        <source>service credentials</source>
        <translation>credenciais de serviço</translation>
    </message>
    <message>
        <source>Never write to the bucket.</source>
        <translation>Nunca grava no bucket.</translation>
    </message>
    <message>
        <source>Take that mark off.</source>
        <translation>Retira essa marca.</translation>
    </message>
    <message>
        <source>Take the bucket out of the profile. Its objects stay.</source>
        <translation>Tira o bucket do perfil. Os objetos permanecem.</translation>
    </message>
    <message>
        <source>Give only one of --read-only, --writable and --remove.</source>
        <translation>Use só uma opção entre --read-only, --writable e --remove.</translation>
    </message>
    <message>
        <source>Say what to do with storage.</source>
        <translation>Informe o que fazer com o armazenamento.</translation>
    </message>
    <message>
        <source>Saves a profile of an S3 service.</source>
        <translation>Salva um perfil de um serviço S3.</translation>
    </message>
    <message>
        <source>Changes a storage profile.</source>
        <translation>Altera um perfil de armazenamento.</translation>
    </message>
    <message>
        <source>Keeps the secret of a profile’s key in the keychain, from standard input.</source>
        <translation>Guarda no chaveiro o segredo da chave de um perfil, lido da entrada padrão.</translation>
    </message>
    <message>
        <source>Lists the storage profiles, without connecting.</source>
        <translation>Lista os perfis de armazenamento, sem se conectar.</translation>
    </message>
    <message>
        <source>Lists a profile’s buckets.</source>
        <translation>Lista os buckets de um perfil.</translation>
    </message>
    <message>
        <source>Creates a bucket, and chooses it.</source>
        <translation>Cria um bucket e o escolhe.</translation>
    </message>
    <message>
        <source>Makes a profile serve a bucket’s s3:// addresses, or marks it read-only.</source>
        <translation>Faz um perfil atender os endereços s3:// de um bucket, ou o marca como somente leitura.</translation>
    </message>
    <message>
        <source>Removes a profile and its secret. Nothing in the service changes.</source>
        <translation>Remove um perfil e seu segredo. Nada muda no serviço.</translation>
    </message>
    <message>
        <source>The service’s address. Without one it is Amazon S3.</source>
        <translation>O endereço do serviço. Sem ele, é o Amazon S3.</translation>
    </message>
    <message>
        <source>The buckets’ region. The default is us-east-1.</source>
        <translation>A região dos buckets. O padrão é us-east-1.</translation>
    </message>
    <message>
        <source>An access key’s id. Its secret is asked for, or kept by “secret”.</source>
        <translation>O id de uma chave de acesso. O segredo é pedido, ou guardado por “secret”.</translation>
    </message>
    <message>
        <source>Use the credentials that the machine already has.</source>
        <translation>Usa as credenciais que a máquina já tem.</translation>
    </message>
    <message>
        <source>Give either --key-id or --service-credentials.</source>
        <translation>Use --key-id ou --service-credentials.</translation>
    </message>
</context>
<context>
    <name>StorageProfile</name>
    <message>
        <source>A storage profile’s name has up to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or digit.</source>
        <translation>O nome de um perfil de armazenamento tem até 64 letras, dígitos, pontos, hifens e sublinhados, e começa com letra ou dígito.</translation>
    </message>
    <message>
        <source>The endpoint must have the form https://HOST[:PORT] or http://HOST[:PORT].</source>
        <translation>O endpoint deve ter a forma https://HOST[:PORT] ou http://HOST[:PORT].</translation>
    </message>
    <message>
        <source>A region has only letters, digits, dots, hyphens and underscores.</source>
        <translation>Uma região tem só letras, dígitos, pontos, hifens e sublinhados.</translation>
    </message>
    <message>
        <source>It needs either a key id or service credentials.</source>
        <translation>É preciso um id de chave ou credenciais de serviço.</translation>
    </message>
    <message>
        <source>A key id has no spaces and only ASCII characters.</source>
        <translation>Um id de chave não tem espaços e só tem caracteres ASCII.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a bucket.</source>
        <translation>“%1” não é o nome de um bucket.</translation>
    </message>
</context>
<context>
    <name>StorageProfiles</name>
    <message>
        <source>There is no storage profile of that name.</source>
        <translation>Não há perfil de armazenamento com esse nome.</translation>
    </message>
    <message>
        <source>There is already a storage profile of that name.</source>
        <translation>Já existe um perfil de armazenamento com esse nome.</translation>
    </message>
    <message>
        <source>It is damaged: it has no list of profiles.</source>
        <translation>Está danificado: não tem lista de perfis.</translation>
    </message>
    <message>
        <source>It is damaged: a value in profile %1 has the wrong type.</source>
        <translation>Está danificado: um valor no perfil %1 tem o tipo errado.</translation>
    </message>
    <message>
        <source>Profile %1 cannot be used. %2</source>
        <translation>O perfil %1 não pode ser usado. %2</translation>
    </message>
</context>
<context>
    <name>StorageUrl</name>
    <message>
        <source>It does not start with s3://.</source>
        <translation>Não começa com s3://.</translation>
    </message>
    <message>
        <source>A bucket’s name has 3 to 63 small letters, digits, dots and hyphens, and starts and ends with a letter or digit.</source>
        <translation>O nome de um bucket tem de 3 a 63 letras minúsculas, dígitos, pontos e hifens, e começa e termina com letra ou dígito.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It cannot be read (%1), so changes are not saved.</source>
        <translation>Não é possível ler o arquivo (%1), por isso as alterações não são salvas.</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote it. It is left as it is, and changes are not saved.</source>
        <translation>O arquivo foi gravado por um Signalbox mais recente. Ele é mantido como está, e as alterações não são salvas.</translation>
    </message>
    <message>
        <source>It is damaged and cannot be moved, so changes are not saved.</source>
        <translation>O arquivo está danificado e não pode ser movido, por isso as alterações não são salvas.</translation>
    </message>
    <message>
        <source>It is damaged: line %1 is not valid JSON.</source>
        <translation>Está danificado: a linha %1 não é JSON válido.</translation>
    </message>
    <message>
        <source>It is damaged: it has no version number.</source>
        <translation>Está danificado: não tem número de versão.</translation>
    </message>
    <message>
        <source>It was kept as %1.</source>
        <translation>Ele foi guardado como %1.</translation>
    </message>
    <message>
        <source>Another Signalbox is changing it. Try again.</source>
        <translation>Outro Signalbox o está alterando. Tente de novo.</translation>
    </message>
    <message>
        <source>It is damaged: “%1” is missing or has the wrong type.</source>
        <translation>O arquivo está danificado: “%1” está ausente ou tem o tipo errado.</translation>
    </message>
    <message>
        <source>It is left as it is, and changes are not saved.</source>
        <translation>Ele é mantido como está, e as alterações não são salvas.</translation>
    </message>
    <message>
        <source>It has more values than the limit of %L1.</source>
        <translation>O arquivo tem mais valores do que o limite de %L1.</translation>
    </message>
</context>
<context>
    <name>SubmitCommand</name>
    <message>
        <source>Launches a training.yaml or a Batch AI job.json, and prints the id of each job. Flags override the file.</source>
        <translation>Submete um training.yaml ou um job.json do Batch AI e imprime o id de cada job. As opções prevalecem sobre o arquivo.</translation>
    </message>
    <message>
        <source>The host to run on, unless the file names one.</source>
        <translation>O host onde executar, a menos que o arquivo indique um.</translation>
    </message>
    <message>
        <source>Run the checks and print the plan, but launch nothing.</source>
        <translation>Faz as verificações e imprime o plano, sem submeter nada.</translation>
    </message>
    <message>
        <source>Name the host with --host. This computer is “local”.</source>
        <translation>Indique o host com --host. Este computador é “local”.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”.</source>
        <translation>--%1 não pode ser “%2”.</translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln error(s) to launch.</source>
        <translation>
            <numerusform>Corrija %Ln erro para submeter.</numerusform>
            <numerusform>Corrija %Ln erros para submeter.</numerusform>
        </translation>
    </message>
    <message>
        <source>A flag cannot override a value that comes from an anchor. Change the file instead.</source>
        <translation>Uma opção não pode substituir um valor que vem de uma âncora. Altere o arquivo.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Uploading</source>
        <translation>Enviando</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Loads every point, and lists the runs and their tags.</source>
        <translation>Carrega todos os pontos e lista as execuções e suas tags.</translation>
    </message>
    <message>
        <source>points</source>
        <translation>pontos</translation>
    </message>
    <message>
        <source>first step</source>
        <translation>passo inicial</translation>
    </message>
    <message>
        <source>last step</source>
        <translation>passo final</translation>
    </message>
    <message>
        <source>min</source>
        <translation>mín.</translation>
    </message>
    <message>
        <source>max</source>
        <translation>máx.</translation>
    </message>
    <message>
        <source>last</source>
        <translation>último</translation>
    </message>
    <message>
        <source>(no scalars)</source>
        <translation>(sem escalares)</translation>
    </message>
    <message>
        <source>Runs: %L1. Points: %L2.</source>
        <translation>Execuções: %L1. Pontos: %L2.</translation>
    </message>
</context>
<context>
    <name>SystemError</name>
    <message>
        <source>Operation not permitted</source>
        <translation>Operação não permitida</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Erro de entrada/saída</translation>
    </message>
    <message>
        <source>No such device or address</source>
        <translation>Dispositivo ou endereço inexistente</translation>
    </message>
    <message>
        <source>Exec format error</source>
        <translation>Formato de executável inválido</translation>
    </message>
    <message>
        <source>Resource temporarily unavailable</source>
        <translation>Recurso temporariamente indisponível</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>Não foi possível alocar memória</translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation>Dispositivo ou recurso ocupado</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>O arquivo já existe</translation>
    </message>
    <message>
        <source>Invalid cross-device link</source>
        <translation>Link inválido entre dispositivos</translation>
    </message>
    <message>
        <source>No such device</source>
        <translation>Dispositivo inexistente</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Não é um diretório</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>É um diretório</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>Argumento inválido</translation>
    </message>
    <message>
        <source>Too many open files in system</source>
        <translation>Muitos arquivos abertos no sistema</translation>
    </message>
    <message>
        <source>Text file busy</source>
        <translation>Arquivo executável em uso</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Arquivo muito grande</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Sistema de arquivos somente leitura</translation>
    </message>
    <message>
        <source>Broken pipe</source>
        <translation>Pipe quebrado</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Nome de arquivo muito longo</translation>
    </message>
    <message>
        <source>Directory not empty</source>
        <translation>Diretório não vazio</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>Muitos níveis de links simbólicos</translation>
    </message>
    <message>
        <source>Operation not supported</source>
        <translation>Operação sem suporte</translation>
    </message>
    <message>
        <source>Address already in use</source>
        <translation>Endereço já em uso</translation>
    </message>
    <message>
        <source>Network is unreachable</source>
        <translation>Rede inacessível</translation>
    </message>
    <message>
        <source>Connection reset by peer</source>
        <translation>Conexão fechada pela outra ponta</translation>
    </message>
    <message>
        <source>Transport endpoint is not connected</source>
        <translation>A outra ponta não está conectada</translation>
    </message>
    <message>
        <source>Connection timed out</source>
        <translation>Tempo de conexão esgotado</translation>
    </message>
    <message>
        <source>Connection refused</source>
        <translation>Conexão recusada</translation>
    </message>
    <message>
        <source>No route to host</source>
        <translation>Não há rota para o host</translation>
    </message>
    <message>
        <source>Stale file handle</source>
        <translation>Identificador de arquivo obsoleto</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Cota de disco excedida</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permissão negada</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Arquivo ou diretório inexistente</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Muitos arquivos abertos</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Não há espaço disponível no dispositivo</translation>
    </message>
</context>
<context>
    <name>SystemKeychain</name>
    <message>
        <source>The system’s keychain cannot be used (%1). See that it is running and unlocked.</source>
        <translation>Não é possível usar o chaveiro do sistema (%1). Verifique se ele está em execução e desbloqueado.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Line %1 has no step and was skipped.</source>
        <translation>A linha %1 não tem passo e foi ignorada.</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because its step “%2” is not a whole number.</source>
        <translation>A linha %1 foi ignorada porque seu passo “%2” não é um número inteiro.</translation>
    </message>
    <message>
        <source>The column “%2” is not used as the step, because “%3” on line %1 is not a whole number.</source>
        <translation>A coluna “%2” não é usada como passo porque “%3”, na linha %1, não é um número inteiro.</translation>
    </message>
    <message>
        <source>Line %1, column “%3”: “%4” could be a decimal or thousands. Write numbers without thousands separators and with a decimal point. Cells left out: %L2.</source>
        <translation>Linha %1, coluna “%3”: o separador em “%4” pode ser decimal ou de milhar. Escreva os números sem separador de milhar e com ponto decimal. Células omitidas: %L2.</translation>
    </message>
    <message>
        <source>Line %1, column “%3”: “%4” is not a number. Cells left out: %L2.</source>
        <translation>Linha %1, coluna “%3”: “%4” não é um número. Células omitidas: %L2.</translation>
    </message>
    <message>
        <source>It has no column of numbers to chart.</source>
        <translation>O arquivo não tem nenhuma coluna de números para plotar.</translation>
    </message>
</context>
<context>
    <name>TagTable</name>
    <message>
        <source>The tag “%2” is longer than %L1 bytes and was left out.</source>
        <translation>A tag “%2” tem mais de %L1 bytes e foi omitida.</translation>
    </message>
    <message>
        <source>It has more than %L1 tags, and the rest were left out.</source>
        <translation>O arquivo tem mais de %L1 tags, e as demais foram omitidas.</translation>
    </message>
    <message>
        <source>Some names are not UTF-8 and were read as Latin-1. Save the file as UTF-8.</source>
        <translation>Alguns nomes não estão em UTF-8 e foram lidos como Latin-1. Salve o arquivo como UTF-8.</translation>
    </message>
</context>
<context>
    <name>TerminalPrompter</name>
    <message>
        <source>Go on? (yes/no)</source>
        <translation>Continuar? (yes/no)</translation>
    </message>
    <message>
        <source>Remember it in the system’s keychain? (yes/no)</source>
        <translation>Guardar no chaveiro do sistema? (yes/no)</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>The file is larger than 1 MiB. Keep data in files of its own.</source>
        <translation>O arquivo tem mais de 1 MiB. Guarde os dados em arquivos separados.</translation>
    </message>
    <message>
        <source>The bytes here are not text in the encoding %1. Save the file as UTF-8.</source>
        <translation>Os bytes aqui não são texto na codificação %1. Salve o arquivo em UTF-8.</translation>
    </message>
    <message>
        <source>The file’s encoding is not UTF-8; it looks like %1. Save it as UTF-8.</source>
        <translation>A codificação do arquivo não é UTF-8; parece ser %1. Salve-o em UTF-8.</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Converter para UTF-8</translation>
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
        <translation>Ele mudou enquanto era lido.</translation>
    </message>
    <message>
        <source>It is a link, and a download follows none.</source>
        <translation>É um link, e um download não segue links.</translation>
    </message>
    <message>
        <source>No file here can have this name.</source>
        <translation>Nenhum arquivo aqui pode ter este nome.</translation>
    </message>
</context>
<context>
    <name>TreeWalk</name>
    <message>
        <source>It holds more than %L1 folders, and the rest were not searched. Open a folder closer to the logs.</source>
        <translation>A pasta contém mais de %L1 subpastas, e as demais não foram examinadas. Abra uma pasta mais próxima dos logs.</translation>
    </message>
    <message>
        <source>It is more than %L1 folders deep, so it was not searched.</source>
        <translation>A pasta está a mais de %L1 níveis de profundidade, por isso não foi examinada.</translation>
    </message>
    <message>
        <source>It is neither a folder nor an ordinary file.</source>
        <translation>Não é uma pasta nem um arquivo comum.</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Its path must start with / or ~.</source>
        <translation>O caminho deve começar com / ou ~.</translation>
    </message>
    <message>
        <source>Its host must be local, s3:// or ssh://ADDRESS.</source>
        <translation>O host deve ser local, s3:// ou ssh://ADDRESS.</translation>
    </message>
    <message>
        <source>A view may have up to %1.</source>
        <translation>Uma visualização pode ter até %1.</translation>
    </message>
    <message>
        <source>It is not text in UTF-8.</source>
        <translation>Não é texto em UTF-8.</translation>
    </message>
    <message>
        <source>It is damaged: line %1 is not valid JSON.</source>
        <translation>Está danificada: a linha %1 não é JSON válido.</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote this view. Update to open it.</source>
        <translation>Esta visualização foi salva por um Signalbox mais recente. Atualize para abri-la.</translation>
    </message>
    <message>
        <source>It is not a view: it needs a format, a version, locations and a layout.</source>
        <translation>Não é uma visualização: precisa de formato, versão, locais e layout.</translation>
    </message>
    <message numerus="yes">
        <source>A view may have up to %Ln location(s).</source>
        <translation>
            <numerusform>Uma visualização pode ter até %Ln local.</numerusform>
            <numerusform>Uma visualização pode ter até %Ln locais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Location %1 cannot be opened. %2</source>
        <translation>Não é possível abrir o local %1. %2</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Further problems in this file: %L1.</source>
        <translation>Outros problemas neste arquivo: %L1.</translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>Copy</source>
        <translation>Cópia</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>Na origem</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Clone</translation>
    </message>
    <message>
        <source>Local cache</source>
        <translation>Cache local</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Sob demanda</translation>
    </message>
    <message>
        <source>As recommended</source>
        <translation>Como recomendado</translation>
    </message>
    <message>
        <source>It is copied to the host’s cache before the job starts. Only changed files move.</source>
        <translation>É copiado para o cache do host antes de o job começar. Só vão os arquivos alterados.</translation>
    </message>
    <message>
        <source>The job gets a clone that it may change.</source>
        <translation>O job recebe um clone que pode alterar.</translation>
    </message>
    <message>
        <source>Each node copies what has changed to its own disk when the job starts.</source>
        <translation>Cada nó copia o que mudou para o próprio disco quando o job começa.</translation>
    </message>
    <message>
        <source>Files are fetched from the bucket when the job first reads them.</source>
        <translation>Os arquivos são buscados no bucket quando o job os lê pela primeira vez.</translation>
    </message>
    <message>
        <source>Each launch chooses from where the data is, its size and the host’s free space.</source>
        <translation>Cada submissão escolhe conforme o lugar dos dados, o tamanho e o espaço livre do host.</translation>
    </message>
    <message>
        <source>The job uses it where it is, and can change it unless it runs in a container.</source>
        <translation>O job o usa onde ele está e pode alterá-lo, a menos que rode em um contêiner.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>There is no display. The commands summary, export and screenshot need none: see signalbox --help.</source>
        <translation>Não há display. Os comandos summary, export e screenshot não precisam de um: veja signalbox --help.</translation>
    </message>
    <message>
        <source>Trains a few small models and shows their curves live.</source>
        <translation>Treina alguns modelos pequenos e mostra suas curvas ao vivo.</translation>
    </message>
    <message>
        <source>Opens the window, with the locations of last time and those given.</source>
        <translation>Abre a janela com os locais da última vez e os informados.</translation>
    </message>
    <message>
        <source>Lists runs and tags.</source>
        <translation>Lista execuções e tags.</translation>
    </message>
    <message>
        <source>Prints every point as CSV or JSON Lines.</source>
        <translation>Imprime todos os pontos como CSV ou JSON Lines.</translation>
    </message>
    <message>
        <source>Saves a picture of the window.</source>
        <translation>Salva uma imagem da janela.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a path. See signalbox --help.</source>
        <translation>“%1” não é um comando nem um caminho. Veja signalbox --help.</translation>
    </message>
    <message>
        <source>Adds, lists, tests and removes the profiles of SSH hosts.</source>
        <translation>Adiciona, lista, testa e remove os perfis de hosts SSH.</translation>
    </message>
    <message>
        <source>Shows, limits or clears what is kept of remote logs.</source>
        <translation>Mostra, limita ou limpa o que é guardado dos logs remotos.</translation>
    </message>
    <message>
        <source>Records the power of this computer or a host, and lists its sensors.</source>
        <translation>Grava a potência deste computador ou de um host e lista seus sensores.</translation>
    </message>
    <message>
        <source>Validates a training.yaml.</source>
        <translation>Valida um training.yaml.</translation>
    </message>
    <message>
        <source>Writes a training.yaml to start from.</source>
        <translation>Cria um training.yaml inicial.</translation>
    </message>
    <message>
        <source>Converts a Batch AI job.json to a training.yaml.</source>
        <translation>Converte um job.json do Batch AI em training.yaml.</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of training.yaml.</source>
        <translation>Imprime o JSON Schema do training.yaml.</translation>
    </message>
    <message>
        <source>Launches, follows and ends jobs.</source>
        <translation>Submete, acompanha e encerra jobs.</translation>
    </message>
    <message>
        <source>Registers datasets, and copies them to hosts.</source>
        <translation>Registra datasets e os copia para hosts.</translation>
    </message>
    <message>
        <source>Keeps the profiles of S3 storage, and lists their buckets.</source>
        <translation>Mantém os perfis de armazenamento S3 e lista seus buckets.</translation>
    </message>
    <message>
        <source>Starts, opens and stops TensorBoard instances on hosts.</source>
        <translation>Inicia, abre e interrompe instâncias do TensorBoard em hosts.</translation>
    </message>
    <message>
        <source>Switch to one of your named views.</source>
        <translation>Muda para uma das visualizações salvas.</translation>
    </message>
    <message>
        <source>Open another window, even if one is open.</source>
        <translation>Abre outra janela, mesmo que já haja uma aberta.</translation>
    </message>
    <message>
        <source>If the window is open already, they are opened there.</source>
        <translation>Se a janela já estiver aberta, eles são abertos nela.</translation>
    </message>
    <message>
        <source>Saves a figure as PDF, SVG or PNG.</source>
        <translation>Salva uma figura em PDF, SVG ou PNG.</translation>
    </message>
    <message>
        <source>Gives the energy of each run and sensor.</source>
        <translation>Mostra a energia de cada execução e sensor.</translation>
    </message>
</context>
<context>
    <name>signalbox::AboutDialog</name>
    <message>
        <source>Licence</source>
        <translation>Licença</translation>
    </message>
    <message>
        <source>About Signalbox</source>
        <translation>Sobre o Signalbox</translation>
    </message>
    <message>
        <source>Every point of every training curve, live.</source>
        <translation>Cada ponto de cada curva de treinamento, ao vivo.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty. The translations are machine-written.</source>
        <translation>Software livre sob a Licença Pública Geral GNU, versão 3 ou posterior, sem nenhuma garantia. As traduções foram feitas por máquina.</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>signalbox::AlertsPage</name>
    <message>
        <source>Alerts</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>&amp;Alerts</source>
        <translation>A&amp;lertas</translation>
    </message>
    <message>
        <source>Signalbox tells you when a run diverges, stalls or fails, and when a rule of yours is met.</source>
        <translation>O Signalbox avisa se uma execução diverge, trava ou falha, ou se uma regra dispara.</translation>
    </message>
    <message>
        <source>Add a rule…</source>
        <translation>Adicionar regra…</translation>
    </message>
    <message>
        <source>Since you left</source>
        <translation>Na sua ausência</translation>
    </message>
    <message>
        <source>Show the &amp;chart</source>
        <translation>Mostrar o &amp;gráfico</translation>
    </message>
    <message>
        <source>&amp;Since you left</source>
        <translation>Na sua &amp;ausência</translation>
    </message>
    <message>
        <source>C&amp;lear the list</source>
        <translation>&amp;Limpar a lista</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>&amp;Regras…</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regras…</translation>
    </message>
    <message>
        <source>Show the &amp;job</source>
        <translation>Mostrar o &amp;job</translation>
    </message>
    <message>
        <source>Show the &amp;host</source>
        <translation>Mostrar o &amp;host</translation>
    </message>
    <message>
        <source>That run is no longer open.</source>
        <translation>Essa execução não está mais aberta.</translation>
    </message>
    <message>
        <source>The run now</source>
        <translation>A execução agora</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>Nenhum alerta</translation>
    </message>
</context>
<context>
    <name>signalbox::Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Do sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Idioma</translation>
    </message>
</context>
<context>
    <name>signalbox::AxisActions</name>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Relative time</source>
        <translation>Tempo relativo</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Horário</translation>
    </message>
    <message>
        <source>Logarithmic &amp;x axis</source>
        <translation>Eixo &amp;X logarítmico</translation>
    </message>
    <message>
        <source>Logarithmic &amp;y axis</source>
        <translation>Eixo &amp;Y logarítmico</translation>
    </message>
    <message>
        <source>Ignore &amp;outliers</source>
        <translation>Ig&amp;norar outliers</translation>
    </message>
    <message>
        <source>Show points that a &amp;restart replaced</source>
        <translation>Mostrar &amp;pontos substituídos por um reinício</translation>
    </message>
    <message>
        <source>Smooth &amp;more</source>
        <translation>Suavizar &amp;mais</translation>
    </message>
    <message>
        <source>Smooth &amp;less</source>
        <translation>&amp;Suavizar menos</translation>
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
        <translation>Energia</translation>
    </message>
    <message>
        <source>Energy (%1)</source>
        <translation>Energia (%1)</translation>
    </message>
    <message>
        <source>A tag…</source>
        <translation>Uma tag…</translation>
    </message>
</context>
<context>
    <name>signalbox::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Mostrar menos</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln more</source>
        <translation>
            <numerusform>Mostrar mais %Ln</numerusform>
            <numerusform>Mostrar mais %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Further messages</source>
        <translation>Outras mensagens</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardDetails</name>
    <message>
        <source>TensorBoard’s output</source>
        <translation>Saída do TensorBoard</translation>
    </message>
    <message>
        <source>More for this instance</source>
        <translation>Mais ações para esta instância</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Opening it makes a tunnel, with a URL on this computer.</source>
        <translation>Ao abrir, é criado um túnel com uma URL neste computador.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Processando…</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (somente leitura)</translation>
    </message>
    <message>
        <source>Buckets cannot be mounted there, so their logs are copied every 30 seconds.</source>
        <translation>Os buckets não podem ser montados lá, por isso os logs são copiados a cada 30 segundos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Shared by %1</source>
        <translation>Compartilhada por %1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Compartilhada</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Individual</translation>
    </message>
    <message>
        <source>Log dir</source>
        <translation>Pasta de logs</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Acesso</translation>
    </message>
    <message>
        <source>Shutdown</source>
        <translation>Encerramento</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parâmetros</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Buckets</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Iniciada</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Último uso</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Encerrada</translation>
    </message>
    <message>
        <source>TensorBoard is coming up. It can be opened as soon as it answers.</source>
        <translation>O TensorBoard está iniciando. Ele poderá ser aberto assim que responder.</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardForm</name>
    <message>
        <source>Edit TensorBoard instance</source>
        <translation>Editar instância do TensorBoard</translation>
    </message>
    <message>
        <source>New TensorBoard instance</source>
        <translation>Nova instância do TensorBoard</translation>
    </message>
    <message>
        <source>Name: a–z, 0–9 and “-”</source>
        <translation>Nome: a–z, 0–9 e “-”</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Shutdown</source>
        <translation>Encerramento</translation>
    </message>
    <message>
        <source>The host enforces these. The first that applies stops it.</source>
        <translation>O host aplica estas regras. Vale a primeira que for atingida.</translation>
    </message>
    <message>
        <source>When unused for</source>
        <translation>Sem uso por</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>After running for</source>
        <translation>Após rodar por</translation>
    </message>
    <message>
        <source>At this time of day</source>
        <translation>Neste horário</translation>
    </message>
    <message>
        <source>Launch parameters</source>
        <translation>Parâmetros de inicialização</translation>
    </message>
    <message>
        <source>S3 buckets</source>
        <translation>Buckets S3</translation>
    </message>
    <message>
        <source>Their runs appear beside those of the log dir.</source>
        <translation>As execuções deles aparecem ao lado das da pasta de logs.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Container image</source>
        <translation>Imagem de contêiner</translation>
    </message>
    <message>
        <source>Automatic: the host’s own TensorBoard, or else a container</source>
        <translation>Automática: o TensorBoard do host, ou então um contêiner</translation>
    </message>
    <message>
        <source>Host and its resources</source>
        <translation>Host e recursos</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partição</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Log dir</source>
        <translation>Pasta de logs</translation>
    </message>
    <message>
        <source>A folder on the host, or s3://bucket/prefix</source>
        <translation>Uma pasta no host, ou s3://bucket/prefix</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Acesso</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Compartilhada</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Individual</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Only you can open it.</source>
        <translation>Só você pode abri-la.</translation>
    </message>
    <message>
        <source>This host’s profile has no shared folder yet.</source>
        <translation>O perfil deste host ainda não tem pasta compartilhada.</translation>
    </message>
    <message>
        <source>Whoever can read %1 can open it.</source>
        <translation>Quem puder ler %1 pode abri-la.</translation>
    </message>
    <message>
        <source>This host already has an instance named %1.</source>
        <translation>Este host já tem uma instância chamada %1.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardHostField</name>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Indisponível</translation>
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
        <translation>Tensor&amp;Board</translation>
    </message>
    <message>
        <source>TensorBoard instances</source>
        <translation>Instâncias do TensorBoard</translation>
    </message>
    <message>
        <source>No TensorBoard instances</source>
        <translation>Nenhuma instância do TensorBoard</translation>
    </message>
    <message>
        <source>Start a real TensorBoard on a host, for profiles, graphs and images, or for colleagues who use a browser. Those of connected hosts are listed here.</source>
        <translation>Inicie um TensorBoard de verdade em um host, para profiling, grafos e imagens, ou para colegas que usam o navegador. As instâncias dos hosts conectados aparecem aqui.</translation>
    </message>
    <message>
        <source>New instance…</source>
        <translation>Nova instância…</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Copy URL</source>
        <translation>&amp;Copiar URL</translation>
    </message>
    <message>
        <source>Copied the URL. It works on this computer while Signalbox runs.</source>
        <translation>URL copiada. Ela funciona neste computador enquanto o Signalbox estiver aberto.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Edit and start…</source>
        <translation>&amp;Editar e iniciar…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>Re&amp;mover…</translation>
    </message>
    <message>
        <source>Show &amp;instances</source>
        <translation>Mostrar &amp;instâncias</translation>
    </message>
    <message>
        <source>&amp;New instance…</source>
        <translation>&amp;Nova instância…</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Compartilhada</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Individual</translation>
    </message>
    <message>
        <source>No browser could be started. Copy the URL into one.</source>
        <translation>Não foi possível iniciar um navegador. Copie a URL para um.</translation>
    </message>
    <message>
        <source>Remove instance</source>
        <translation>Remover instância</translation>
    </message>
    <message>
        <source>Remove %1 with its settings? The logs stay.</source>
        <translation>Remover %1 com suas configurações? Os logs permanecem.</translation>
    </message>
    <message>
        <source>Stop %1 and remove it with its settings? The logs stay.</source>
        <translation>Parar %1 e removê-la com suas configurações? Os logs permanecem.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>signalbox::BucketRows</name>
    <message>
        <source>Add a bucket</source>
        <translation>Adicionar bucket</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Bucket</translation>
    </message>
    <message>
        <source>Usual credentials</source>
        <translation>Credenciais padrão</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Somente leitura</translation>
    </message>
    <message>
        <source>Remove this bucket</source>
        <translation>Remover este bucket</translation>
    </message>
    <message>
        <source>%1: the host’s service credentials</source>
        <translation>%1: credenciais de serviço do host</translation>
    </message>
    <message>
        <source>%1: a secret key</source>
        <translation>%1: uma chave secreta</translation>
    </message>
    <message>
        <source>Storage profiles are added on the Data page.</source>
        <translation>Os perfis de armazenamento são adicionados na página Dados.</translation>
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
        <translation>&amp;Limpar o cache</translation>
    </message>
    <message>
        <source>Keep nothing</source>
        <translation>Não guardar nada</translation>
    </message>
    <message>
        <source>Keep up to %1</source>
        <translation>Guardar até %1</translation>
    </message>
</context>
<context>
    <name>signalbox::CachePanel</name>
    <message>
        <source>Set a cache’s ca&amp;p…</source>
        <translation>Definir o &amp;limite de um cache…</translation>
    </message>
    <message>
        <source>E&amp;vict the copy</source>
        <translation>Remo&amp;ver a cópia</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>e.g. 500G, or none</source>
        <translation>ex.: 500G, ou none</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Cópias</translation>
    </message>
    <message>
        <source>Set the cap</source>
        <translation>Definir o limite</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>When room is needed, the least recently used copy goes first.</source>
        <translation>Quando falta espaço, sai primeiro a cópia usada há mais tempo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln arquivo</numerusform>
            <numerusform>%Ln arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incompleta</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronta</translation>
    </message>
    <message>
        <source>A cap of %1 deletes the copies that do not fit, at once.</source>
        <translation>Um limite de %1 exclui na hora as cópias que não couberem.</translation>
    </message>
    <message>
        <source>No copies on this host</source>
        <translation>Nenhuma cópia neste host</translation>
    </message>
    <message>
        <source>A dataset that is copied for a job stays here for the next one.</source>
        <translation>Um dataset copiado para um job fica aqui para o próximo.</translation>
    </message>
    <message>
        <source>Delete copies</source>
        <translation>Excluir cópias</translation>
    </message>
    <message>
        <source>The cache cannot be read</source>
        <translation>Não é possível ler o cache</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
</context>
<context>
    <name>signalbox::Card</name>
    <message>
        <source>Reset zoom</source>
        <translation>Redefinir o zoom</translation>
    </message>
    <message>
        <source>Pin to the top</source>
        <translation>Fixar no topo</translation>
    </message>
    <message>
        <source>Back to all charts</source>
        <translation>Voltar a todos os gráficos</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Maximizar</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desafixar</translation>
    </message>
    <message>
        <source>Latest value of %1: %2</source>
        <translation>Último valor de %1: %2</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Mais ações</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (direita)</translation>
    </message>
    <message>
        <source>An axis range is set by hand</source>
        <translation>Os limites de um eixo foram definidos manualmente</translation>
    </message>
    <message>
        <source>Show points that a restart replaced</source>
        <translation>Mostrar pontos substituídos por um reinício</translation>
    </message>
</context>
<context>
    <name>signalbox::CardDrops</name>
    <message>
        <source>On a second axis</source>
        <translation>Em um segundo eixo</translation>
    </message>
    <message>
        <source>On the same axis</source>
        <translation>No mesmo eixo</translation>
    </message>
</context>
<context>
    <name>signalbox::CardGrid</name>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixados</translation>
    </message>
    <message>
        <source>No prefix</source>
        <translation>Sem prefixo</translation>
    </message>
</context>
<context>
    <name>signalbox::ChartActions</name>
    <message>
        <source>&amp;Chart</source>
        <translation>&amp;Gráfico</translation>
    </message>
    <message>
        <source>&amp;Full size</source>
        <translation>&amp;Maximizar</translation>
    </message>
    <message>
        <source>&amp;Pin to the top</source>
        <translation>&amp;Fixar no topo</translation>
    </message>
    <message>
        <source>Reset &amp;zoom of all charts</source>
        <translation>Redefinir o &amp;zoom de todos os gráficos</translation>
    </message>
    <message>
        <source>&amp;Copy image</source>
        <translation>&amp;Copiar imagem</translation>
    </message>
    <message>
        <source>Copy &amp;data as CSV</source>
        <translation>Copiar &amp;dados como CSV</translation>
    </message>
    <message>
        <source>Save data &amp;as CSV…</source>
        <translation>S&amp;alvar dados como CSV…</translation>
    </message>
    <message>
        <source>&amp;Export all charts as CSV…</source>
        <translation>&amp;Exportar todos os gráficos como CSV…</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>A imagem está na área de transferência.</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Imagens PNG (*.png)</translation>
    </message>
    <message>
        <source>The data is on the clipboard.</source>
        <translation>Os dados estão na área de transferência.</translation>
    </message>
    <message>
        <source>The clipboard takes up to %L1 points. Save the data as a file instead.</source>
        <translation>A área de transferência aceita até %L1 pontos. Salve os dados em um arquivo.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Arquivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Salvando %1…</translation>
    </message>
    <message>
        <source>&amp;Save figure…</source>
        <translation>&amp;Salvar figura…</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>Imagens SVG (*.svg)</translation>
    </message>
</context>
<context>
    <name>signalbox::CheckPanel</name>
    <message>
        <source>Connection test</source>
        <translation>Teste de conexão</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Não testado</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Testando…</translation>
    </message>
    <message>
        <source>It works, through %1.</source>
        <translation>Funciona, via %1.</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterBanner</name>
    <message>
        <source>Show nodes</source>
        <translation>Mostrar nós</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterPanel</name>
    <message>
        <source>Nodes</source>
        <translation>Nós</translation>
    </message>
    <message>
        <source>Sca&amp;ling</source>
        <translation>Esca&amp;la</translation>
    </message>
    <message>
        <source>Set the &amp;number of nodes</source>
        <translation>Definir o &amp;número de nós</translation>
    </message>
    <message>
        <source>Scale to &amp;zero</source>
        <translation>Escalar para &amp;zero</translation>
    </message>
    <message>
        <source>&amp;Start the machine</source>
        <translation>&amp;Ligar a máquina</translation>
    </message>
    <message>
        <source>Sto&amp;p the machine</source>
        <translation>&amp;Desligar a máquina</translation>
    </message>
    <message>
        <source>Stop &amp;waiting</source>
        <translation>Parar de &amp;esperar</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escalar</translation>
    </message>
    <message>
        <source>Target number</source>
        <translation>Número desejado</translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation>Consultando…</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>E mais %Ln.</numerusform>
            <numerusform>E mais %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a connection, Signalbox cannot tell whether the machine is on.</source>
        <translation>Sem conexão, o Signalbox não sabe se a máquina está ligada.</translation>
    </message>
    <message>
        <source>Asking Slurm…</source>
        <translation>Consultando o Slurm…</translation>
    </message>
    <message>
        <source>Starting the machine, and waiting for it to answer…</source>
        <translation>Ligando a máquina e esperando que responda…</translation>
    </message>
    <message>
        <source>Stopping the machine…</source>
        <translation>Desligando a máquina…</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterQuestion</name>
    <message>
        <source>Scale down</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Stop the machine</source>
        <translation>Desligar a máquina</translation>
    </message>
    <message numerus="yes">
        <source>Scaling %1 down would stop the nodes of %Ln job(s). If you wait, those nodes take no new jobs, and stop by themselves.</source>
        <translation>
            <numerusform>Reduzir %1 desligaria os nós de %Ln job. Se você esperar, esses nós não aceitam novos jobs e desligam sozinhos.</numerusform>
            <numerusform>Reduzir %1 desligaria os nós de %Ln jobs. Se você esperar, esses nós não aceitam novos jobs e desligam sozinhos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping %1 ends everything that runs on it.</source>
        <translation>Desligar %1 encerra tudo o que roda nele.</translation>
    </message>
    <message>
        <source>Jobs in the way</source>
        <translation>Jobs afetados</translation>
    </message>
    <message>
        <source>Stop anyway</source>
        <translation>Desligar mesmo assim</translation>
    </message>
    <message>
        <source>Wait for the jobs</source>
        <translation>Esperar os jobs</translation>
    </message>
    <message>
        <source>Change nothing</source>
        <translation>Não mudar nada</translation>
    </message>
    <message numerus="yes">
        <source>End %Ln job(s) and scale down</source>
        <translation>
            <numerusform>Encerrar %Ln job e reduzir</numerusform>
            <numerusform>Encerrar %Ln jobs e reduzir</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigDiff</name>
    <message>
        <source>Hyperparameters of the selected runs</source>
        <translation>Hiperparâmetros das execuções selecionadas</translation>
    </message>
    <message>
        <source>Hyperparameter</source>
        <translation>Hiperparâmetro</translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s)</source>
        <translation>
            <numerusform>%Ln diferença</numerusform>
            <numerusform>%Ln diferenças</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a run to see its config, or two to see how they differ.</source>
        <translation>Selecione uma execução para ver a config, ou duas para ver as diferenças.</translation>
    </message>
    <message>
        <source>The configs are the same.</source>
        <translation>As configs são iguais.</translation>
    </message>
    <message>
        <source>No hyperparameters were found beside these logs.</source>
        <translation>Nenhum hiperparâmetro foi encontrado junto a estes logs.</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln run(s)</source>
        <translation>
            <numerusform>Só %Ln execução, a primeira</numerusform>
            <numerusform>As primeiras %Ln execuções</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigFile</name>
    <message>
        <source>It was not opened, because the open file has been edited meanwhile.</source>
        <translation>Não foi aberto, pois o arquivo atual foi editado nesse meio-tempo.</translation>
    </message>
    <message>
        <source>It was not saved, because the host is still busy with it. Try again in a moment.</source>
        <translation>Não foi salvo, pois o host ainda está ocupado com ele. Tente de novo em instantes.</translation>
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
        <translation>Todos os arquivos (%1)</translation>
    </message>
    <message>
        <source>&amp;New from template…</source>
        <translation>&amp;Novo a partir do modelo…</translation>
    </message>
    <message>
        <source>Choose the project’s folder</source>
        <translation>Escolha a pasta do projeto</translation>
    </message>
    <message>
        <source>&amp;Open training.yaml…</source>
        <translation>&amp;Abrir training.yaml…</translation>
    </message>
    <message>
        <source>Open training.yaml</source>
        <translation>Abrir training.yaml</translation>
    </message>
    <message>
        <source>Open on a &amp;host…</source>
        <translation>Abrir em um &amp;host…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>&amp;Import a Batch AI job.json…</source>
        <translation>&amp;Importar job.json do Batch AI…</translation>
    </message>
    <message>
        <source>Import a Batch AI job</source>
        <translation>Importar job do Batch AI</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Sa&amp;ve on a host…</source>
        <translation>Sal&amp;var em um host…</translation>
    </message>
    <message>
        <source>Reloa&amp;d from disk</source>
        <translation>Recarre&amp;gar do disco</translation>
    </message>
    <message>
        <source>&amp;Close file</source>
        <translation>&amp;Fechar arquivo</translation>
    </message>
    <message>
        <source>%1 has unsaved changes.</source>
        <translation>%1 tem alterações não salvas.</translation>
    </message>
    <message>
        <source>They are lost unless you save them.</source>
        <translation>Elas serão perdidas se você não as salvar.</translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigNotice</name>
    <message>
        <source>Overwrite it</source>
        <translation>Sobrescrever</translation>
    </message>
    <message>
        <source>This text was not saved when Signalbox last ended, and has been restored.</source>
        <translation>Este texto não estava salvo quando o Signalbox foi encerrado e foi restaurado.</translation>
    </message>
    <message>
        <source>Imported from a Batch AI job, and not saved yet. Comments at the top name whatever was not carried over.</source>
        <translation>Importado de um job do Batch AI e ainda não salvo. Os comentários no topo indicam o que não foi convertido.</translation>
    </message>
    <message>
        <source>The file has changed on disk since you opened it. Your text has not been saved over it.</source>
        <translation>O arquivo mudou no disco desde que você o abriu. Seu texto não foi salvo por cima dele.</translation>
    </message>
    <message>
        <source>A file with this name exists already. Your text has not been saved over it.</source>
        <translation>Já existe um arquivo com este nome. Seu texto não foi salvo por cima dele.</translation>
    </message>
    <message>
        <source>The file has been deleted or moved.</source>
        <translation>O arquivo foi excluído ou movido.</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Carregar o arquivo</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Salvar de novo</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Descartar alterações</translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigPage</name>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Mais ações</translation>
    </message>
    <message>
        <source>The form cannot make this change here. Make it in the text.</source>
        <translation>O formulário não pode fazer esta alteração aqui. Faça-a no texto.</translation>
    </message>
    <message>
        <source>New from template…</source>
        <translation>Novo a partir do modelo…</translation>
    </message>
    <message>
        <source>Open on a host…</source>
        <translation>Abrir em um host…</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulário</translation>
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
        <translation>Processando…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Drop a training.yaml here</source>
        <translation>Solte um training.yaml aqui</translation>
    </message>
    <message>
        <source>Signalbox checks it as you type, and keeps your comments. A Batch AI job.json works too.</source>
        <translation>O Signalbox o verifica enquanto você digita e preserva seus comentários. Um job.json do Batch AI também serve.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Reloaded from disk. Undo brings back the earlier text.</source>
        <translation>Recarregado do disco. Desfazer traz de volta o texto anterior.</translation>
    </message>
    <message>
        <source>Launch…</source>
        <translation>Submeter…</translation>
    </message>
    <message>
        <source>&amp;Launch…</source>
        <translation>Su&amp;bmeter…</translation>
    </message>
    <message>
        <source>Launch</source>
        <comment>the name of a tab</comment>
        <translation>Submissão</translation>
    </message>
</context>
<context>
    <name>signalbox::DataDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>signalbox::DataPage</name>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>&amp;Dados</translation>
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
        <translation>Armazenamento S3</translation>
    </message>
    <message>
        <source>Add a dataset…</source>
        <translation>Adicionar dataset…</translation>
    </message>
    <message>
        <source>Add storage…</source>
        <translation>Adicionar armazenamento…</translation>
    </message>
</context>
<context>
    <name>signalbox::DataRows</name>
    <message>
        <source>Staging of %1</source>
        <translation>Entrega de %1</translation>
    </message>
    <message>
        <source>Not registered, so the job gets its id but no folder.</source>
        <translation>Não registrado, por isso o job recebe o id, mas nenhuma pasta.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
</context>
<context>
    <name>signalbox::DatasetDialog</name>
    <message>
        <source>Add a dataset</source>
        <translation>Adicionar dataset</translation>
    </message>
    <message>
        <source>Edit a dataset</source>
        <translation>Editar dataset</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>As under “datasets” in a training.yaml</source>
        <translation>Como em “datasets” em um training.yaml</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>A folder, host:folder or s3://bucket/prefix</source>
        <translation>Uma pasta, host:folder ou s3://bucket/prefix</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Escolher uma pasta…</translation>
    </message>
    <message>
        <source>The dataset’s folder</source>
        <translation>A pasta do dataset</translation>
    </message>
    <message>
        <source>How it reaches a job</source>
        <translation>Como ele chega a um job</translation>
    </message>
    <message>
        <source>The most that a tiered job keeps on disk</source>
        <translation>O máximo que um job sob demanda guarda em disco</translation>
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
        <translation>&amp;Adicionar dataset…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Editar…</translation>
    </message>
    <message>
        <source>&amp;Move to a bucket…</source>
        <translation>&amp;Mover para um bucket…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Remover…</translation>
    </message>
    <message>
        <source>&amp;Copy to the host now</source>
        <translation>&amp;Copiar para o host agora</translation>
    </message>
    <message>
        <source>&amp;Keep the copy in step</source>
        <translation>Ma&amp;nter a cópia sincronizada</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>For jobs on</source>
        <translation>Para jobs em</translation>
    </message>
    <message>
        <source>Keep the copy in step</source>
        <translation>Manter a cópia sincronizada</translation>
    </message>
    <message>
        <source>While Signalbox is open and connected, what changes is copied to the host.</source>
        <translation>Enquanto o Signalbox estiver aberto e conectado, o que muda é copiado para o host.</translation>
    </message>
    <message>
        <source>Forget the dataset %1? Its files and its copies on hosts stay.</source>
        <translation>Esquecer o dataset %1? Os arquivos e as cópias nos hosts permanecem.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Processando…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>No datasets yet</source>
        <translation>Ainda não há datasets</translation>
    </message>
    <message>
        <source>Tell Signalbox where the ids in a training.yaml lie, and it brings them to each job.</source>
        <translation>Informe onde ficam os datasets citados em um training.yaml, e o Signalbox os leva a cada job.</translation>
    </message>
    <message>
        <source>Add a dataset…</source>
        <translation>Adicionar dataset…</translation>
    </message>
    <message>
        <source>The datasets cannot be read</source>
        <translation>Não é possível ler os datasets</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Recomendado</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Próximo job</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>In step on</source>
        <translation>Sincronizado em</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Move to a bucket…</source>
        <translation>Mover para um bucket…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>Copy to the host now</source>
        <translation>Copiar para o host agora</translation>
    </message>
    <message>
        <source>Remove dataset</source>
        <translation>Remover dataset</translation>
    </message>
</context>
<context>
    <name>signalbox::Datasets</name>
    <message>
        <source>%1 is in the bucket, and %2 were freed.</source>
        <translation>%1 está no bucket, e foram liberados %2.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>It is being copied. Try again when that has ended.</source>
        <translation>Ele está sendo copiado. Tente de novo quando a cópia terminar.</translation>
    </message>
</context>
<context>
    <name>signalbox::DropHint</name>
    <message>
        <source>Drop to open</source>
        <translation>Solte para abrir</translation>
    </message>
</context>
<context>
    <name>signalbox::Energy</name>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 e mais %Ln</numerusform>
            <numerusform>%1 e mais %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, with no power data (%1): %2</source>
        <translation>De fora, sem dados de potência (%1): %2</translation>
    </message>
</context>
<context>
    <name>signalbox::EntryTable</name>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Add an alias</source>
        <translation>Novo alias</translation>
    </message>
    <message>
        <source>Add an id</source>
        <translation>Novo id</translation>
    </message>
    <message>
        <source>Add a path or a glob</source>
        <translation>Novo caminho ou glob</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Nova opção</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>Nova variável</translation>
    </message>
    <message>
        <source>Further rows are shown only in the text.</source>
        <translation>As demais linhas só aparecem no texto.</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>ex.: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::FieldPicker</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nada encontrado.</translation>
    </message>
    <message>
        <source>There are more. Search for them.</source>
        <translation>Há mais itens. Use a busca.</translation>
    </message>
</context>
<context>
    <name>signalbox::FigureDialog</name>
    <message>
        <source>Save a figure</source>
        <translation>Salvar figura</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Milímetros</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Polegadas</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>X axis title</source>
        <translation>Título do eixo X</translation>
    </message>
    <message>
        <source>Y axis title</source>
        <translation>Título do eixo Y</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Give the width and height as numbers.</source>
        <translation>Informe a largura e a altura em números.</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 pixels</translation>
    </message>
    <message>
        <source>Lines and text stay sharp at any size.</source>
        <translation>Linhas e texto ficam nítidos em qualquer tamanho.</translation>
    </message>
    <message>
        <source>Second axis</source>
        <translation>Segundo eixo</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Descrição</translation>
    </message>
</context>
<context>
    <name>signalbox::FileBrowser</name>
    <message>
        <source>Download into a folder</source>
        <translation>Baixar para uma pasta</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Pasta superior</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>New folder…</source>
        <translation>Nova pasta…</translation>
    </message>
    <message>
        <source>Upload…</source>
        <translation>Enviar…</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>Baixar…</translation>
    </message>
    <message>
        <source>It has no folder to show.</source>
        <translation>Não há pasta para mostrar.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 are shown.</source>
        <translation>São mostrados os primeiros %L1 de %L2.</translation>
    </message>
    <message>
        <source>This folder is empty. Drop files here to upload them.</source>
        <translation>Esta pasta está vazia. Solte arquivos aqui para enviá-los.</translation>
    </message>
    <message>
        <source>Drop files here to upload them.</source>
        <translation>Solte arquivos aqui para enviá-los.</translation>
    </message>
    <message>
        <source>Upload files</source>
        <translation>Enviar arquivos</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Nova pasta</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>A folder’s name cannot be empty or hold a slash.</source>
        <translation>O nome de uma pasta não pode ser vazio nem conter barra.</translation>
    </message>
</context>
<context>
    <name>signalbox::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Open folder…</source>
        <translation>&amp;Abrir pasta…</translation>
    </message>
    <message>
        <source>Open log &amp;file…</source>
        <translation>Abrir arquivo de &amp;log…</translation>
    </message>
    <message>
        <source>Open log file</source>
        <translation>Abrir arquivo de log</translation>
    </message>
    <message>
        <source>Logs (%1)</source>
        <translation>Logs (%1)</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>Todos os arquivos (%1)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>Ver a &amp;demonstração</translation>
    </message>
    <message>
        <source>Re&amp;load now</source>
        <translation>Recarregar a&amp;gora</translation>
    </message>
    <message>
        <source>Ca&amp;ncel loading</source>
        <translation>&amp;Cancelar carregamento</translation>
    </message>
    <message>
        <source>&amp;Close location</source>
        <translation>&amp;Fechar local</translation>
    </message>
    <message>
        <source>Open log folder</source>
        <translation>Abrir pasta de logs</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>&amp;Limpar esta lista</translation>
    </message>
    <message>
        <source>Close &amp;all</source>
        <translation>Fechar &amp;todos</translation>
    </message>
    <message>
        <source>Open on a &amp;host…</source>
        <translation>Abrir em um &amp;host…</translation>
    </message>
</context>
<context>
    <name>signalbox::FilterField</name>
    <message>
        <source>Filter runs</source>
        <translation>Filtrar execuções</translation>
    </message>
    <message>
        <source>Filter runs: %1</source>
        <translation>Filtrar execuções: %1</translation>
    </message>
    <message>
        <source>Part of a name, a regular expression, or conditions such as “%1”. Ctrl+Space completes.</source>
        <translation>Parte de um nome, uma expressão regular ou condições como “%1”. Ctrl+Espaço completa.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completar</translation>
    </message>
    <message>
        <source>Character %L1: %2</source>
        <translation>Caractere %L1: %2</translation>
    </message>
</context>
<context>
    <name>signalbox::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Localizar</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Ocorrência anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Próxima ocorrência</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Não encontrado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln ocorrência</numerusform>
            <numerusform>%Ln ocorrências</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
</context>
<context>
    <name>signalbox::FolderBrowser</name>
    <message>
        <source>Folders</source>
        <translation>Pastas</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Pasta superior</translation>
    </message>
    <message>
        <source>Home folder</source>
        <translation>Pasta pessoal</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Caminho</translation>
    </message>
    <message>
        <source>Logs below</source>
        <translation>Logs em subpastas</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Remover dos favoritos</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>Adicionar aos favoritos</translation>
    </message>
    <message>
        <source>Open this folder</source>
        <translation>Abrir esta pasta</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>Abrir “%1”</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>This folder holds logs.</source>
        <translation>Esta pasta contém logs.</translation>
    </message>
    <message>
        <source>Looking for logs…</source>
        <translation>Procurando logs…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s) with logs.</source>
        <translation>
            <numerusform>%Ln pasta com logs.</numerusform>
            <numerusform>%Ln pastas com logs.</numerusform>
        </translation>
    </message>
    <message>
        <source>No logs were seen in the first levels.</source>
        <translation>Nenhum log foi visto nos primeiros níveis.</translation>
    </message>
</context>
<context>
    <name>signalbox::FormPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>signalbox::GpuPanel</name>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Utilização</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Em uso por</translation>
    </message>
    <message>
        <source>Neither nvidia-smi nor rocm-smi is there.</source>
        <translation>Não há nvidia-smi nem rocm-smi.</translation>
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
        <translation>Diferenças em relação a %1</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Baseline: %1</translation>
    </message>
    <message>
        <source>The baseline is not open.</source>
        <translation>O baseline não está aberto.</translation>
    </message>
    <message>
        <source>No shown run falls into a group.</source>
        <translation>Nenhuma execução visível se encaixa em um grupo.</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>e mais %Ln</numerusform>
            <numerusform>e mais %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::GroupMenu</name>
    <message>
        <source>&amp;Group runs</source>
        <translation>&amp;Agrupar execuções</translation>
    </message>
    <message>
        <source>&amp;No groups</source>
        <translation>&amp;Não agrupar</translation>
    </message>
    <message>
        <source>By name, without the &amp;seed</source>
        <translation>Por nome, sem a &amp;seed</translation>
    </message>
    <message>
        <source>By a &amp;pattern…</source>
        <translation>Por &amp;padrão de nome…</translation>
    </message>
    <message>
        <source>By another &amp;hyperparameter…</source>
        <translation>Por outro &amp;hiperparâmetro…</translation>
    </message>
    <message>
        <source>Group runs by a hyperparameter</source>
        <translation>Agrupar execuções por hiperparâmetro</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Agrupar</translation>
    </message>
    <message>
        <source>&amp;Mean</source>
        <translation>&amp;Média</translation>
    </message>
    <message>
        <source>M&amp;edian</source>
        <translation>M&amp;ediana</translation>
    </message>
    <message>
        <source>Band of one standard &amp;deviation</source>
        <translation>Faixa de um &amp;desvio padrão</translation>
    </message>
    <message>
        <source>Band from &amp;lowest to highest</source>
        <translation>Faixa do mínimo ao má&amp;ximo</translation>
    </message>
    <message>
        <source>No &amp;band</source>
        <translation>Sem &amp;faixa</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Agrupar: %1</translation>
    </message>
    <message>
        <source>Group: Name</source>
        <translation>Agrupar: nome</translation>
    </message>
    <message>
        <source>Group: Pattern</source>
        <translation>Agrupar: regex</translation>
    </message>
    <message>
        <source>Group: None</source>
        <translation>Agrupar: não</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
</context>
<context>
    <name>signalbox::Header</name>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Carregando</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Loading · %L1%</source>
        <translation>Carregando · %L1%</translation>
    </message>
    <message>
        <source>Searching for logs</source>
        <translation>Procurando logs</translation>
    </message>
    <message>
        <source>Cancelled · not all points are shown</source>
        <translation>Cancelado · faltam pontos</translation>
    </message>
    <message>
        <source>Waiting for logs</source>
        <translation>Aguardando logs</translation>
    </message>
    <message>
        <source>Live · %1 ago</source>
        <translation>Ao vivo · há %1</translation>
    </message>
    <message>
        <source>Watching · last written %1 ago</source>
        <translation>Monitorando · gravado há %1</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Conectando a %1</translation>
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
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Mouse and keyboard</source>
        <translation>&amp;Mouse e teclado</translation>
    </message>
    <message>
        <source>&amp;About Signalbox</source>
        <translation>&amp;Sobre o Signalbox</translation>
    </message>
    <message>
        <source>Mouse and keyboard</source>
        <translation>Mouse e teclado</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Drag, Ctrl+wheel, or + and −</source>
        <translation>Arrastar, Ctrl+roda ou + e −</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Deslocar</translation>
    </message>
    <message>
        <source>Shift+drag, or Shift+← and Shift+→</source>
        <translation>Shift+arrastar ou Shift+← e Shift+→</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Redefinir o zoom</translation>
    </message>
    <message>
        <source>Double click, or 0</source>
        <translation>Clique duplo ou 0</translation>
    </message>
    <message>
        <source>Move the crosshair</source>
        <translation>Mover o cursor</translation>
    </message>
    <message>
        <source>Ctrl+← and Ctrl+→</source>
        <translation>Ctrl+← e Ctrl+→</translation>
    </message>
    <message>
        <source>Go to another chart</source>
        <translation>Ir para outro gráfico</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Teclas de seta</translation>
    </message>
    <message>
        <source>Full size and back</source>
        <translation>Maximizar e restaurar</translation>
    </message>
    <message>
        <source>Enter, or a double click on the title</source>
        <translation>Enter ou clique duplo no título</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Mostrar ou ocultar</translation>
    </message>
    <message>
        <source>Click its colour, or Space</source>
        <translation>Clique na cor ou Espaço</translation>
    </message>
    <message>
        <source>Show only this</source>
        <translation>Mostrar só esta</translation>
    </message>
    <message>
        <source>Ctrl+click its colour</source>
        <translation>Ctrl+clique na cor</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Double click, or F2</source>
        <translation>Clique duplo ou F2</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>Ma&amp;nual</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>Copiar &amp;diagnóstico</translation>
    </message>
    <message>
        <source>The report is on the clipboard. It has no names, paths or secrets.</source>
        <translation>O relatório está na área de transferência. Ele não contém nomes, caminhos nem segredos.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Find the highest or lowest point</source>
        <translation>Achar o ponto mais alto ou mais baixo</translation>
    </message>
    <message>
        <source>Ctrl+↑ and Ctrl+↓</source>
        <translation>Ctrl+↑ e Ctrl+↓</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Ir para uma página</translation>
    </message>
    <message>
        <source>Leave the text of a training.yaml</source>
        <translation>Sair do texto de um training.yaml</translation>
    </message>
    <message>
        <source>Ctrl+Tab, since Tab indents</source>
        <translation>Ctrl+Tab, pois Tab indenta</translation>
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
        <translation>Este computador</translation>
    </message>
</context>
<context>
    <name>signalbox::HostDetails</name>
    <message>
        <source>More for this host</source>
        <translation>Mais ações para este host</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>%1 through %2</source>
        <translation>%1 via %2</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Desconectado</translation>
    </message>
    <message>
        <source>Connect to see its GPUs and its folders.</source>
        <translation>Conecte para ver as GPUs e as pastas.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Remover dos favoritos</translation>
    </message>
    <message>
        <source>Signalbox does not try again by itself.</source>
        <translation>O Signalbox não tenta de novo sozinho.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>Aguardando o host</translation>
    </message>
    <message>
        <source>Signalbox keeps trying, and connects as soon as it answers.</source>
        <translation>O Signalbox continua tentando e se conecta assim que ele responder.</translation>
    </message>
</context>
<context>
    <name>signalbox::HostEditor</name>
    <message>
        <source>Edit host</source>
        <translation>Editar host</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Novo host</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>user@host, user@host:port, or an alias from ssh_config</source>
        <translation>user@host, user@host:port ou um alias do ssh_config</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Arquivo de chave</translation>
    </message>
    <message>
        <source>Optional: ssh-agent and your usual keys are tried</source>
        <translation>Opcional: por padrão, o ssh-agent e suas chaves usuais</translation>
    </message>
    <message>
        <source>Jump host</source>
        <translation>Jump host</translation>
    </message>
    <message>
        <source>Optional: ssh_config’s ProxyJump applies</source>
        <translation>Opcional: vale o ProxyJump do ssh_config</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>Pasta de trabalho</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>Pasta compartilhada</translation>
    </message>
    <message>
        <source>Save and test</source>
        <translation>Salvar e testar</translation>
    </message>
    <message>
        <source>Choose a key file…</source>
        <translation>Escolher um arquivo de chave…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Built in (libssh2)</source>
        <translation>Embutido (libssh2)</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transporte</translation>
    </message>
    <message>
        <source>BMC</source>
        <translation>BMC</translation>
    </message>
    <message>
        <source>Optional: host[:port], to read the whole node’s power over LAN</source>
        <translation>Opcional: host[:port], para ler a potência do nó inteiro pela rede</translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation>Usuário do BMC</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Escalonador</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Container runtime</source>
        <translation>Runtime de contêineres</translation>
    </message>
    <message>
        <source>Optional: a folder that all its nodes see</source>
        <translation>Opcional: uma pasta que todos os nós veem</translation>
    </message>
    <message>
        <source>Set-up lines, run before each job</source>
        <translation>Linhas de preparação, executadas antes de cada job</translation>
    </message>
    <message>
        <source>Optional: names such as HF_TOKEN. A launch asks for their values.</source>
        <translation>Opcional: nomes como HF_TOKEN. Os valores são pedidos ao submeter.</translation>
    </message>
    <message>
        <source>Secret variables</source>
        <translation>Variáveis secretas</translation>
    </message>
    <message>
        <source>Forget their stored values</source>
        <translation>Esquecer os valores guardados</translation>
    </message>
    <message>
        <source>The next launch asks for them.</source>
        <translation>Eles serão pedidos na próxima submissão.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Região</translation>
    </message>
    <message>
        <source>Optional: a label that groups hosts, such as eu-west</source>
        <translation>Opcional: um rótulo que agrupa hosts, como eu-west</translation>
    </message>
    <message>
        <source>Cost and scaling</source>
        <translation>Custo e escala</translation>
    </message>
    <message>
        <source>Hourly price of one node</source>
        <translation>Preço por hora de um nó</translation>
    </message>
    <message>
        <source>Optional: such as 2.50 USD</source>
        <translation>Opcional, ex.: 2.50 USD</translation>
    </message>
    <message>
        <source>Start command</source>
        <translation>Comando de ligar</translation>
    </message>
    <message>
        <source>Optional: such as gcloud compute instances start gpu1</source>
        <translation>Opcional, ex.: gcloud compute instances start gpu1</translation>
    </message>
    <message>
        <source>Stop command</source>
        <translation>Comando de desligar</translation>
    </message>
    <message>
        <source>Optional: such as gcloud compute instances stop gpu1</source>
        <translation>Opcional, ex.: gcloud compute instances stop gpu1</translation>
    </message>
    <message>
        <source>The commands are for a single cloud machine, and run on this computer. They are saved as typed, so put no secret in them.</source>
        <translation>Os comandos são para uma única máquina na nuvem e rodam neste computador. São salvos como digitados, então não ponha segredos neles.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potência</translation>
    </message>
</context>
<context>
    <name>signalbox::HostFileDialog</name>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save on a host</source>
        <translation>Salvar em um host</translation>
    </message>
    <message>
        <source>Open on a host</source>
        <translation>Abrir em um host</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Pasta superior</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Caminho</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nome do arquivo</translation>
    </message>
    <message>
        <source>Add a host on the Hosts page first.</source>
        <translation>Primeiro adicione um host na página Hosts.</translation>
    </message>
    <message>
        <source>Choose a host</source>
        <translation>Escolha um host</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>A file with this name exists already.</source>
        <translation>Já existe um arquivo com este nome.</translation>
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
        <translation>Etapa com falha: %1</translation>
    </message>
    <message>
        <source>Click to connect</source>
        <translation>Clique para conectar</translation>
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
        <translation>&amp;Hosts</translation>
    </message>
    <message>
        <source>Add your GPU boxes and clusters</source>
        <translation>Adicione suas máquinas e clusters</translation>
    </message>
    <message>
        <source>If ssh reaches a host, Signalbox can follow its logs. Nothing is installed there.</source>
        <translation>Se o ssh alcança um host, o Signalbox pode acompanhar os logs dele. Nada é instalado lá.</translation>
    </message>
    <message>
        <source>Add host…</source>
        <translation>Adicionar host…</translation>
    </message>
    <message>
        <source>&amp;Add host…</source>
        <translation>&amp;Adicionar host…</translation>
    </message>
    <message>
        <source>&amp;Import from ssh_config</source>
        <translation>&amp;Importar do ssh_config</translation>
    </message>
    <message>
        <source>&amp;Open an address</source>
        <translation>Abrir um e&amp;ndereço</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testar</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>D&amp;uplicar…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Remover…</translation>
    </message>
    <message>
        <source>Open host:path or ssh://…</source>
        <translation>Abrir host:path ou ssh://…</translation>
    </message>
    <message>
        <source>Cache: %1</source>
        <translation>Cache: %1</translation>
    </message>
    <message>
        <source>Limit or clear the cache</source>
        <translation>Limitar ou limpar o cache</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>&amp;Conectar</translation>
    </message>
    <message>
        <source>Dis&amp;connect</source>
        <translation>Des&amp;conectar</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Editar…</translation>
    </message>
    <message>
        <source>Sav&amp;e as a profile…</source>
        <translation>&amp;Salvar como perfil…</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln host(s).</source>
        <translation>
            <numerusform>%Ln host importado.</numerusform>
            <numerusform>%Ln hosts importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>ssh_config names no further hosts.</source>
        <translation>O ssh_config não cita outros hosts.</translation>
    </message>
    <message>
        <source>Remove host</source>
        <translation>Remover host</translation>
    </message>
    <message>
        <source>Remove %1 with its favourites? Its open locations are closed. Nothing on the host changes.</source>
        <translation>Remover %1 com seus favoritos? Os locais abertos nele serão fechados. Nada muda no host.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Record &amp;power…</source>
        <translation>&amp;Gravar potência…</translation>
    </message>
    <message>
        <source>New instance…</source>
        <translation>Nova instância…</translation>
    </message>
    <message>
        <source>Stop &amp;connecting</source>
        <translation>Parar de &amp;conectar</translation>
    </message>
</context>
<context>
    <name>signalbox::JobDetails</name>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>More for this job</source>
        <translation>Mais ações para este job</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projeto</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>Pasta compartilhada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Slurm id</source>
        <translation>Id no Slurm</translation>
    </message>
    <message>
        <source>Launched</source>
        <translation>Submetido</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Iniciado</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Encerrado</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Tentativa</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Código de saída</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Config</translation>
    </message>
    <message>
        <source>Git commit</source>
        <translation>Commit do Git</translation>
    </message>
    <message>
        <source>%1, with changes</source>
        <translation>%1, com alterações</translation>
    </message>
    <message>
        <source>Last lines</source>
        <translation>Últimas linhas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) selected</source>
        <translation>
            <numerusform>%Ln job selecionado</numerusform>
            <numerusform>%Ln jobs selecionados</numerusform>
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
        <translation>Mostrar &amp;gráficos</translation>
    </message>
    <message>
        <source>&amp;Find in the output…</source>
        <translation>&amp;Localizar na saída…</translation>
    </message>
    <message>
        <source>&amp;Download results…</source>
        <translation>&amp;Baixar resultados…</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Retomar</translation>
    </message>
    <message>
        <source>Re&amp;launch</source>
        <translation>Submeter de &amp;novo</translation>
    </message>
    <message>
        <source>Cl&amp;one its config</source>
        <translation>Cl&amp;onar a config</translation>
    </message>
    <message>
        <source>&amp;Cancel job…</source>
        <translation>&amp;Cancelar job…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>Re&amp;mover…</translation>
    </message>
    <message>
        <source>&amp;Shared folder</source>
        <translation>&amp;Pasta compartilhada</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Shared folder of %1</source>
        <translation>Pasta compartilhada de %1</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Executar de novo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln job(s)</source>
        <translation>
            <numerusform>Cancelar %Ln job</numerusform>
            <numerusform>Cancelar %Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln job(s) again?</source>
        <translation>
            <numerusform>Executar %Ln job de novo?</numerusform>
            <numerusform>Executar %Ln jobs de novo?</numerusform>
        </translation>
    </message>
    <message>
        <source>A job that has succeeded may write over its results. Relaunch leaves them alone.</source>
        <translation>Um job concluído com sucesso pode sobrescrever seus resultados. “Submeter de novo” não mexe neles.</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln job(s)?</source>
        <translation>
            <numerusform>Cancelar %Ln job?</numerusform>
            <numerusform>Cancelar %Ln jobs?</numerusform>
        </translation>
    </message>
    <message>
        <source>What has been written so far stays.</source>
        <translation>O que já foi gravado permanece.</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>e mais %Ln</numerusform>
            <numerusform>e mais %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln job(s)?</source>
        <translation>
            <numerusform>Excluir %Ln job?</numerusform>
            <numerusform>Excluir %Ln jobs?</numerusform>
        </translation>
    </message>
    <message>
        <source>The results on the host are deleted too. This cannot be undone.</source>
        <translation>Os resultados no host também serão excluídos. Isso não pode ser desfeito.</translation>
    </message>
    <message>
        <source>Do not cancel</source>
        <translation>Não cancelar</translation>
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
        <translation>Estado</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Latest metric</source>
        <translation>Última métrica</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Processando…</translation>
    </message>
    <message>
        <source>Other Slurm jobs</source>
        <translation>Outros jobs do Slurm</translation>
    </message>
    <message>
        <source>Linked runs</source>
        <translation>Execuções vinculadas</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este PC</translation>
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
        <translation>Cancelando</translation>
    </message>
    <message>
        <source>No job matches the search.</source>
        <translation>Nenhum job corresponde à busca.</translation>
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
        <translation>Buscar jobs</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>Ainda não há jobs</translation>
    </message>
    <message>
        <source>Launch a training.yaml on this computer, a GPU box or a Slurm cluster, and watch it here.</source>
        <translation>Submeta um training.yaml neste computador, em uma máquina com GPU ou em um cluster Slurm, e acompanhe-o aqui.</translation>
    </message>
    <message>
        <source>New job…</source>
        <translation>Novo job…</translation>
    </message>
    <message>
        <source>Jobs on hosts that are not connected may be missing: %1</source>
        <translation>Podem faltar jobs de hosts desconectados: %1</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
</context>
<context>
    <name>signalbox::KeyForm</name>
    <message>
        <source>e.g. %1</source>
        <translation>ex.: %1</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>priority</comment>
        <translation>Baixa</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>priority</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>High</source>
        <comment>priority</comment>
        <translation>Alta</translation>
    </message>
</context>
<context>
    <name>signalbox::LaunchPanel</name>
    <message>
        <source>Reset to the file</source>
        <translation>Usar os valores do arquivo</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>O que será executado</translation>
    </message>
    <message>
        <source>Run without the image</source>
        <translation>Executar sem a imagem</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The form cannot make this change here. Make it in the text.</source>
        <translation>O formulário não pode fazer esta alteração aqui. Faça-a no texto.</translation>
    </message>
    <message>
        <source>Where to run</source>
        <translation>Onde executar</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este computador</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Indisponível</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Desconectado</translation>
    </message>
    <message>
        <source>Fewer variables</source>
        <translation>Menos variáveis</translation>
    </message>
    <message>
        <source>All variables</source>
        <translation>Todas as variáveis</translation>
    </message>
    <message numerus="yes">
        <source>Launch %Ln job(s)</source>
        <translation>
            <numerusform>Submeter %Ln job</numerusform>
            <numerusform>Submeter %Ln jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Submeter</translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln error(s) to launch.</source>
        <translation>
            <numerusform>Corrija %Ln erro para submeter.</numerusform>
            <numerusform>Corrija %Ln erros para submeter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file names the host “%1”, which has no profile. Choose one.</source>
        <translation>O arquivo indica o host “%1”, que não tem perfil. Escolha um.</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Menos opções</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Mais opções</translation>
    </message>
    <message>
        <source>These settings apply to the launch. The file stays as it is.</source>
        <translation>Estas opções valem para a submissão. O arquivo fica como está.</translation>
    </message>
    <message>
        <source>Uploading %1 of %2</source>
        <translation>Enviando %1 de %2</translation>
    </message>
    <message>
        <source>Launching…</source>
        <translation>Submetendo…</translation>
    </message>
    <message>
        <source>Edit host</source>
        <translation>Editar host</translation>
    </message>
    <message>
        <source>Add host</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>None</source>
        <comment>time limit</comment>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Plan</source>
        <comment>of a launch</comment>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <translation>Mostrar o plano</translation>
    </message>
    <message>
        <source>Use Slurm</source>
        <translation>Usar o Slurm</translation>
    </message>
    <message>
        <source>Click to connect</source>
        <translation>Clique para conectar</translation>
    </message>
</context>
<context>
    <name>signalbox::LayoutActions</name>
    <message>
        <source>Over&amp;laid tags</source>
        <translation>Tags sob&amp;repostas</translation>
    </message>
    <message>
        <source>&amp;Baseline</source>
        <translation>&amp;Baseline</translation>
    </message>
    <message>
        <source>&amp;Overlay a tag…</source>
        <translation>S&amp;obrepor uma tag…</translation>
    </message>
    <message>
        <source>Axis &amp;ranges…</source>
        <translation>&amp;Limites dos eixos…</translation>
    </message>
    <message>
        <source>&amp;Pin the selected run</source>
        <translation>&amp;Fixar a execução selecionada</translation>
    </message>
    <message>
        <source>Draw &amp;differences from the baseline</source>
        <translation>&amp;Plotar as diferenças para o baseline</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Desafixar</translation>
    </message>
    <message>
        <source>&amp;Choose a run…</source>
        <translation>&amp;Escolher uma execução…</translation>
    </message>
    <message>
        <source>Overlay a tag on %1</source>
        <translation>Sobrepor uma tag a %1</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Sobrepor</translation>
    </message>
    <message>
        <source>On a &amp;second axis</source>
        <translation>Em um &amp;segundo eixo</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>Remove &amp;all</source>
        <translation>Remover &amp;todas</translation>
    </message>
    <message>
        <source>Choose the baseline</source>
        <translation>Escolher o baseline</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixar</translation>
    </message>
</context>
<context>
    <name>signalbox::LinkBanner</name>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1 não está respondendo.</translation>
    </message>
    <message>
        <source>Its charts are from %1 ago.</source>
        <translation>Os gráficos dele são de %1 atrás.</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Tentar agora</translation>
    </message>
    <message>
        <source>%1 is disconnected.</source>
        <translation>%1 está desconectado.</translation>
    </message>
</context>
<context>
    <name>signalbox::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>Salvo: %1</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Métricas</translation>
    </message>
    <message>
        <source>Show &amp;warnings</source>
        <translation>&amp;Mostrar avisos</translation>
    </message>
    <message>
        <source>There are no warnings.</source>
        <translation>Não há avisos.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Record &amp;power…</source>
        <translation>&amp;Gravar potência…</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potência</translation>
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
        <translation>Dados</translation>
    </message>
    <message>
        <source>A file in a bucket cannot be edited.</source>
        <translation>Um arquivo em um bucket não pode ser editado.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>Go to &amp;page</source>
        <translation>Ir para a pá&amp;gina</translation>
    </message>
</context>
<context>
    <name>signalbox::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Localizar nesta página</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guia</translation>
    </message>
    <message>
        <source>Reference, in English</source>
        <translation>Referência, em inglês</translation>
    </message>
</context>
<context>
    <name>signalbox::MetricsPage</name>
    <message>
        <source>&amp;Search tags</source>
        <translation>&amp;Buscar tags</translation>
    </message>
    <message>
        <source>&amp;Collapse all groups</source>
        <translation>&amp;Recolher todos os grupos</translation>
    </message>
    <message>
        <source>&amp;Expand all groups</source>
        <translation>&amp;Expandir todos os grupos</translation>
    </message>
    <message>
        <source>X &amp;axis</source>
        <translation>Eix&amp;o X</translation>
    </message>
    <message>
        <source>No tag matches</source>
        <translation>Nenhuma tag encontrada</translation>
    </message>
    <message>
        <source>None of the shown runs has a tag like “%1”.</source>
        <translation>Nenhuma execução visível tem uma tag como “%1”.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Limpar a busca</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>No run is shown</source>
        <translation>Nenhuma execução visível</translation>
    </message>
    <message>
        <source>Show all runs</source>
        <translation>Mostrar todas as execuções</translation>
    </message>
    <message>
        <source>Loading was cancelled</source>
        <translation>O carregamento foi cancelado</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>No scalars yet</source>
        <translation>Ainda não há escalares</translation>
    </message>
    <message>
        <source>These logs hold no numbers to chart. Charts appear as soon as some are written.</source>
        <translation>Estes logs não contêm números para plotar. Os gráficos aparecem assim que algum for gravado.</translation>
    </message>
    <message>
        <source>Open another folder…</source>
        <translation>Abrir outra pasta…</translation>
    </message>
    <message>
        <source>This location cannot be read</source>
        <translation>Não é possível ler este local</translation>
    </message>
    <message>
        <source>No logs here yet</source>
        <translation>Ainda não há logs aqui</translation>
    </message>
    <message>
        <source>Watching %1 for event files and tables of metrics. Charts appear as soon as one is written.</source>
        <translation>Monitorando %1 à espera de arquivos de eventos e tabelas de métricas. Os gráficos aparecem assim que um deles for gravado.</translation>
    </message>
    <message>
        <source>Signalbox keeps trying, and opens it as soon as it can.</source>
        <translation>O Signalbox continua tentando e o abrirá assim que puder.</translation>
    </message>
    <message>
        <source>This host cannot be reached</source>
        <translation>Este host está inacessível</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>This bucket cannot be reached</source>
        <translation>Este bucket está inacessível</translation>
    </message>
    <message>
        <source>Use a tag as the x axis</source>
        <translation>Usar uma tag como eixo X</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>All runs are archived</source>
        <translation>Todas as execuções estão arquivadas</translation>
    </message>
    <message>
        <source>Their logs are untouched.</source>
        <translation>Os logs delas estão intactos.</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>Mostrar arquivadas</translation>
    </message>
    <message>
        <source>No run matches</source>
        <translation>Nenhuma execução encontrada</translation>
    </message>
    <message>
        <source>The filter leaves out every run.</source>
        <translation>O filtro deixa todas as execuções de fora.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Limpar o filtro</translation>
    </message>
    <message>
        <source>Every run in the list is hidden.</source>
        <translation>Todas as execuções da lista estão ocultas.</translation>
    </message>
</context>
<context>
    <name>signalbox::MoveDialog</name>
    <message>
        <source>Move to a bucket</source>
        <translation>Mover para um bucket</translation>
    </message>
    <message>
        <source>Move and delete the folder</source>
        <translation>Mover e excluir a pasta</translation>
    </message>
    <message>
        <source>%1 is uploaded and read back. Only if every file matches is the folder deleted. Jobs go on using the id %2.</source>
        <translation>%1 é enviada e lida de volta. A pasta só é excluída se todos os arquivos coincidirem. Os jobs continuam usando o id %2.</translation>
    </message>
    <message>
        <source>An empty place in a bucket</source>
        <translation>Um lugar vazio em um bucket</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
</context>
<context>
    <name>signalbox::NamePicker</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nada encontrado.</translation>
    </message>
    <message numerus="yes">
        <source>Search to see %Ln more.</source>
        <translation>
            <numerusform>Use a busca para ver mais %Ln.</numerusform>
            <numerusform>Use a busca para ver mais %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::NewsBanner</name>
    <message>
        <source>Show the list</source>
        <translation>Mostrar a lista</translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln falhou</numerusform>
            <numerusform>%Ln falharam</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diverged</source>
        <translation>
            <numerusform>%Ln divergiu</numerusform>
            <numerusform>%Ln divergiram</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stalled</source>
        <translation>
            <numerusform>%Ln travou</numerusform>
            <numerusform>%Ln travaram</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new best(s)</source>
        <translation>
            <numerusform>%Ln novo recorde</numerusform>
            <numerusform>%Ln novos recordes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln terminou</numerusform>
            <numerusform>%Ln terminaram</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stopped</source>
        <translation>
            <numerusform>%Ln parou</numerusform>
            <numerusform>%Ln pararam</numerusform>
        </translation>
    </message>
    <message>
        <source>Since you left: %1</source>
        <translation>Na sua ausência: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::Notifier</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have ended</source>
        <translation>
            <numerusform>%Ln job terminou</numerusform>
            <numerusform>%Ln jobs terminaram</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has succeeded</source>
        <translation>%1 foi concluído</translation>
    </message>
    <message>
        <source>%1 was cancelled</source>
        <translation>%1 foi cancelado</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 falhou</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new alert(s)</source>
        <translation>
            <numerusform>%Ln novo alerta</numerusform>
            <numerusform>%Ln novos alertas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::OutputView</name>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Depois</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Ir para o fim</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Place in the output</source>
        <translation>Posição na saída</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>Nenhuma saída.</translation>
    </message>
    <message>
        <source>It has printed nothing yet.</source>
        <translation>Nenhuma saída ainda.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
</context>
<context>
    <name>signalbox::ParameterRows</name>
    <message>
        <source>Add a parameter</source>
        <translation>Adicionar parâmetro</translation>
    </message>
    <message>
        <source>Remove this parameter</source>
        <translation>Remover este parâmetro</translation>
    </message>
</context>
<context>
    <name>signalbox::Plot</name>
    <message numerus="yes">
        <source>%Ln run(s) logged no wall time</source>
        <translation>
            <numerusform>%Ln execução não registrou o horário</numerusform>
            <numerusform>%Ln execuções não registraram o horário</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) cannot be drawn on a log axis</source>
        <translation>
            <numerusform>%Ln ponto não pode ser plotado em eixo log</numerusform>
            <numerusform>%Ln pontos não podem ser plotados em eixo log</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not logged around these steps</source>
        <translation>Não há registro de %1 perto destes passos</translation>
    </message>
    <message>
        <source>No points in this range</source>
        <translation>Nenhum ponto neste intervalo</translation>
    </message>
</context>
<context>
    <name>signalbox::PowerCharts</name>
    <message>
        <source>Power (W)</source>
        <translation>Potência (W)</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Execução inteira</translation>
    </message>
    <message>
        <source>Overlay runs</source>
        <translation>Sobrepor execuções</translation>
    </message>
    <message>
        <source>The figures are for the selected span.</source>
        <translation>Valores do intervalo selecionado.</translation>
    </message>
    <message>
        <source>Drag across a chart to select a span.</source>
        <translation>Arraste para selecionar um intervalo.</translation>
    </message>
    <message>
        <source>Each node</source>
        <translation>Cada nó</translation>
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
        <translation>Agora</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Per step</source>
        <translation>Por passo</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensores</translation>
    </message>
    <message>
        <source>The node contains its GPUs and CPUs, so they are never added.</source>
        <translation>O nó já inclui suas GPUs e CPUs, por isso os valores nunca são somados.</translation>
    </message>
    <message>
        <source>Runs by energy</source>
        <translation>Execuções por energia</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>No run with power data is shown</source>
        <translation>Nenhuma execução visível tem dados de potência</translation>
    </message>
    <message>
        <source>Show one in the run list.</source>
        <translation>Marque uma na lista de execuções.</translation>
    </message>
    <message>
        <source>No power data yet</source>
        <translation>Ainda não há dados de potência</translation>
    </message>
    <message>
        <source>Record the watts of a node and its GPUs into a run’s folder, to see what the run costs.</source>
        <translation>Grave os watts de um nó e de suas GPUs na pasta de uma execução para ver quanto ela custa.</translation>
    </message>
    <message>
        <source>Record power…</source>
        <translation>Gravar potência…</translation>
    </message>
    <message>
        <source>↳ marks a part of the recording above it</source>
        <translation>↳ marca uma parte da gravação acima</translation>
    </message>
    <message>
        <source>the selected span</source>
        <translation>o intervalo selecionado</translation>
    </message>
    <message>
        <source>whole runs</source>
        <translation>execuções inteiras</translation>
    </message>
    <message>
        <source>%1 has no power data. Showing “%2” instead.</source>
        <translation>%1 não tem dados de potência. Mostrando “%2”.</translation>
    </message>
    <message>
        <source>The filter leaves out runs that have some.</source>
        <translation>O filtro deixa de fora execuções que têm esses dados.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Limpar o filtro</translation>
    </message>
</context>
<context>
    <name>signalbox::PowerSummary</name>
    <message>
        <source>Now</source>
        <translation>Agora</translation>
    </message>
    <message>
        <source>%1 · no reading</source>
        <translation>%1 · sem leitura</translation>
    </message>
    <message>
        <source>Mean power</source>
        <translation>Potência média</translation>
    </message>
    <message>
        <source>Energy · %1</source>
        <translation>Energia · %1</translation>
    </message>
    <message>
        <source>%1 coverage</source>
        <translation>%1 de cobertura</translation>
    </message>
    <message>
        <source>Per step · %1</source>
        <translation>Por passo · %1</translation>
    </message>
    <message>
        <source>No steps in this time</source>
        <translation>Nenhum passo neste período</translation>
    </message>
    <message>
        <source>Steps %L1 to %L2</source>
        <translation>Passos %L1 a %L2</translation>
    </message>
    <message>
        <source>Cost · %1</source>
        <translation>Custo · %1</translation>
    </message>
    <message>
        <source>%1 of CO₂e</source>
        <translation>%1 de CO₂e</translation>
    </message>
    <message>
        <source>Not recorded for this run</source>
        <translation>Não gravado nesta execução</translation>
    </message>
    <message>
        <source>%1 and %2 per kWh</source>
        <translation>%1 e %2 por kWh</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln nó</numerusform>
            <numerusform>%Ln nós</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
</context>
<context>
    <name>signalbox::QuestionDialog</name>
    <message>
        <source>Trust this host?</source>
        <translation>Confiar neste host?</translation>
    </message>
    <message>
        <source>Log in to %1</source>
        <translation>Entrar em %1</translation>
    </message>
    <message>
        <source>Remember in the system’s keychain</source>
        <translation>Guardar no chaveiro do sistema</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Confiar e conectar</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Secret variable</source>
        <translation>Variável secreta</translation>
    </message>
    <message>
        <source>Secret key</source>
        <translation>Chave secreta</translation>
    </message>
</context>
<context>
    <name>signalbox::Rail</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln novo</numerusform>
            <numerusform>%Ln novos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RangeDialog</name>
    <message>
        <source>Axis ranges of %1</source>
        <translation>Limites dos eixos de %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Y from</source>
        <translation>Y mínimo</translation>
    </message>
    <message>
        <source>Y to</source>
        <translation>Y máximo</translation>
    </message>
    <message>
        <source>Second axis from</source>
        <translation>Mínimo do 2º eixo</translation>
    </message>
    <message>
        <source>Second axis to</source>
        <translation>Máximo do 2º eixo</translation>
    </message>
    <message>
        <source>%1 (seconds)</source>
        <translation>%1 (segundos)</translation>
    </message>
    <message>
        <source>%1 (Wh)</source>
        <translation>%1 (Wh)</translation>
    </message>
    <message>
        <source>X from</source>
        <translation>X mínimo</translation>
    </message>
    <message>
        <source>X to</source>
        <translation>X máximo</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Write a time like 2026-03-31 14:30.</source>
        <translation>Escreva um horário como 2026-03-31 14:30.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1” não é um número.</translation>
    </message>
    <message>
        <source>A log axis has no place for 0 or less.</source>
        <translation>Um eixo log só aceita valores acima de 0.</translation>
    </message>
    <message>
        <source>An axis must end above its start.</source>
        <translation>O máximo deve ser maior que o mínimo.</translation>
    </message>
    <message>
        <source>An empty field follows the data.</source>
        <translation>Um campo vazio acompanha os dados.</translation>
    </message>
</context>
<context>
    <name>signalbox::ReadoutPopup</name>
    <message>
        <source>Step %L1</source>
        <translation>Passo %L1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>%1 (before restart)</source>
        <translation>%1 (antes do reinício)</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>e mais %Ln</numerusform>
            <numerusform>e mais %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferença</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desvio</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Faixa</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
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
        <translation>Executar as ferramentas IPMI do host com sudo -n</translation>
    </message>
    <message>
        <source>Start recording</source>
        <translation>Iniciar gravação</translation>
    </message>
    <message>
        <source>Record power on this computer</source>
        <translation>Gravar a potência deste computador</translation>
    </message>
    <message>
        <source>Record power on %1</source>
        <translation>Gravar a potência de %1</translation>
    </message>
    <message>
        <source>The run’s folder</source>
        <translation>Pasta da execução</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>BMC over LAN (optional)</source>
        <translation>BMC pela rede (opcional)</translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation>Usuário do BMC</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>Até ser parada</translation>
    </message>
    <message>
        <source>Looking for sensors…</source>
        <translation>Procurando sensores…</translation>
    </message>
    <message>
        <source>No source of power readings is usable.</source>
        <translation>Nenhuma fonte de leituras de potência é utilizável.</translation>
    </message>
    <message>
        <source>Name the run’s folder.</source>
        <translation>Informe a pasta da execução.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>This folder is already being recorded. Stop that on the Power page first.</source>
        <translation>Esta pasta já está sendo gravada. Pare antes essa gravação na página Potência.</translation>
    </message>
</context>
<context>
    <name>signalbox::RecordingList</name>
    <message>
        <source>until %1</source>
        <translation>até %1</translation>
    </message>
    <message>
        <source>until stopped</source>
        <translation>até ser parada</translation>
    </message>
    <message>
        <source>the BMC is read only while Signalbox is open</source>
        <translation>o BMC só é lido enquanto o Signalbox está aberto</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Gravando</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>this window is not reading its BMC</source>
        <translation>esta janela não está lendo o BMC</translation>
    </message>
</context>
<context>
    <name>signalbox::Recordings</name>
    <message>
        <source>The power recording may still be running.</source>
        <translation>A gravação de potência pode ainda estar em andamento.</translation>
    </message>
</context>
<context>
    <name>signalbox::RulesDialog</name>
    <message>
        <source>Rises above</source>
        <translation>Fica acima de</translation>
    </message>
    <message>
        <source>Falls below</source>
        <translation>Fica abaixo de</translation>
    </message>
    <message>
        <source>No new low for</source>
        <translation>Sem novo mínimo por</translation>
    </message>
    <message>
        <source>No new high for</source>
        <translation>Sem novo máximo por</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>passos</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condição</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Remover esta regra</translation>
    </message>
    <message>
        <source>Name the tag that the rule is about.</source>
        <translation>Informe a tag da regra.</translation>
    </message>
    <message>
        <source>Give a whole number of steps, 1 or more.</source>
        <translation>Informe um número inteiro de passos, 1 ou mais.</translation>
    </message>
    <message>
        <source>Give a number, such as 0.5 or 1e-3.</source>
        <translation>Informe um número, como 0,5 ou 1e-3.</translation>
    </message>
    <message>
        <source>Show alerts as desktop notifications</source>
        <translation>Mostrar alertas como notificações do sistema</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Adicionar regra</translation>
    </message>
    <message>
        <source>Alert rules</source>
        <translation>Regras de alerta</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Predefinidas</translation>
    </message>
    <message>
        <source>A loss becomes NaN or infinite</source>
        <translation>Uma loss vira NaN ou infinito</translation>
    </message>
    <message>
        <source>A run falls silent</source>
        <translation>Uma execução deixa de registrar dados</translation>
    </message>
    <message>
        <source>A job or a run fails</source>
        <translation>Um job ou uma execução falha</translation>
    </message>
    <message>
        <source>A job’s GPU is idle for ten minutes</source>
        <translation>A GPU de um job fica ociosa por dez minutos</translation>
    </message>
    <message>
        <source>A disk that a run writes to is nearly full</source>
        <translation>O disco de uma execução está quase cheio</translation>
    </message>
    <message>
        <source>Your rules, for every run that has the tag</source>
        <translation>Suas regras, para toda execução que tenha a tag</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>signalbox::RunDetails</name>
    <message>
        <source>Select a run to see how it stands, and to write a note on it.</source>
        <translation>Selecione uma execução para ver o estado dela e escrever uma nota.</translation>
    </message>
    <message>
        <source>Kept on this computer, and never in the log folder</source>
        <translation>Fica neste computador, nunca na pasta de logs</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>A note has at most %L1 characters.</source>
        <translation>Uma nota tem no máximo %L1 caracteres.</translation>
    </message>
</context>
<context>
    <name>signalbox::RunListModel</name>
    <message>
        <source>Loading</source>
        <translation>Carregando</translation>
    </message>
    <message>
        <source>No logs</source>
        <translation>Sem logs</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Tags: %L1 · Points: %L2</source>
        <translation>Tags: %L1 · Pontos: %L2</translation>
    </message>
    <message>
        <source>Last written %1 ago</source>
        <translation>Última gravação há %1</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incompleto</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sem resultados</translation>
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
        <translation>&amp;Execuções</translation>
    </message>
    <message>
        <source>Show, hide, rename or recolour runs</source>
        <translation>Mostrar, ocultar, renomear ou mudar a cor das execuções</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Cor</translation>
    </message>
    <message>
        <source>Show or &amp;hide</source>
        <translation>&amp;Mostrar ou ocultar</translation>
    </message>
    <message>
        <source>Show &amp;only this</source>
        <translation>Mostrar &amp;só esta</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renomear</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>Mostrar &amp;todas</translation>
    </message>
    <message>
        <source>Hi&amp;de all</source>
        <translation>&amp;Ocultar todas</translation>
    </message>
    <message>
        <source>Colour &amp;%1</source>
        <translation>Cor &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>&amp;Outra…</translation>
    </message>
    <message>
        <source>&amp;Close this location</source>
        <translation>&amp;Fechar este local</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln run(s)</source>
        <translation>
            <numerusform>%L1 de %Ln execução</numerusform>
            <numerusform>%L1 de %Ln execuções</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 ponto</numerusform>
            <numerusform>%1 pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Filter runs</source>
        <translation>F&amp;iltrar execuções</translation>
    </message>
</context>
<context>
    <name>signalbox::RunPlot</name>
    <message>
        <source>Scatter plot</source>
        <translation>Gráfico de dispersão</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>Coordenadas paralelas</translation>
    </message>
</context>
<context>
    <name>signalbox::RunSelection</name>
    <message>
        <source>%1 · power</source>
        <translation>%1 · potência</translation>
    </message>
</context>
<context>
    <name>signalbox::RunStatusView</name>
    <message>
        <source>Show the job</source>
        <translation>Mostrar o job</translation>
    </message>
    <message>
        <source>Last lines of output</source>
        <translation>Últimas linhas da saída</translation>
    </message>
    <message>
        <source>Last lines of %1</source>
        <translation>Últimas linhas de %1</translation>
    </message>
</context>
<context>
    <name>signalbox::RunTableModel</name>
    <message>
        <source>This computer</source>
        <translation>Este computador</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>há %1</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Arquivada</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>In a filter: %1</source>
        <translation>Em um filtro: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::RunTableView</name>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Names of the runs</source>
        <translation>Nomes das execuções</translation>
    </message>
</context>
<context>
    <name>signalbox::RunView</name>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
</context>
<context>
    <name>signalbox::RunsPage</name>
    <message>
        <source>Show in the charts</source>
        <translation>Ver nos gráficos</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Melhores</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Colunas…</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Mais ações</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Config</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersão</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Paralelas</translation>
    </message>
    <message>
        <source>Tab&amp;le</source>
        <translation>Ta&amp;bela</translation>
    </message>
    <message>
        <source>Compare configs</source>
        <translation>Comparar configs</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>Gráfico de dispersão</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>Coordenadas paralelas</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln run(s)</source>
        <translation>
            <numerusform>%L1 de %Ln execução</numerusform>
            <numerusform>%L1 de %Ln execuções</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching for logs</source>
        <translation>Procurando logs</translation>
    </message>
    <message>
        <source>Runs appear here as they are found.</source>
        <translation>As execuções aparecem aqui conforme são encontradas.</translation>
    </message>
    <message>
        <source>No runs to compare</source>
        <translation>Nenhuma execução para comparar</translation>
    </message>
    <message>
        <source>Open a folder of logs to see its runs side by side.</source>
        <translation>Abra uma pasta de logs para ver as execuções lado a lado.</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Abrir pasta…</translation>
    </message>
    <message>
        <source>All runs are archived</source>
        <translation>Todas as execuções estão arquivadas</translation>
    </message>
    <message>
        <source>Their logs are untouched.</source>
        <translation>Os logs delas estão intactos.</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>Mostrar arquivadas</translation>
    </message>
    <message>
        <source>No run matches</source>
        <translation>Nenhuma execução encontrada</translation>
    </message>
    <message>
        <source>The filter leaves out every run.</source>
        <translation>O filtro deixa todas as execuções de fora.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Limpar o filtro</translation>
    </message>
    <message>
        <source>X: %1</source>
        <translation>X: %1</translation>
    </message>
    <message>
        <source>Metric: %1</source>
        <translation>Métrica: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::SensorPicker</name>
    <message>
        <source>The sensor for the whole node</source>
        <translation>O sensor do nó inteiro</translation>
    </message>
    <message>
        <source>Which GPUs are the run’s?</source>
        <translation>Quais GPUs são da execução?</translation>
    </message>
    <message>
        <source>Also recorded</source>
        <translation>Também gravado</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>Indisponível</translation>
    </message>
</context>
<context>
    <name>signalbox::SmallDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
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
        <translation>Escolhido</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Somente leitura</translation>
    </message>
    <message>
        <source>Open as charts</source>
        <translation>Abrir como gráficos</translation>
    </message>
    <message>
        <source>This profile serves the bucket’s s3:// addresses.</source>
        <translation>Este perfil atende os endereços s3:// do bucket.</translation>
    </message>
    <message>
        <source>Signalbox never writes to the bucket.</source>
        <translation>O Signalbox nunca grava no bucket.</translation>
    </message>
    <message>
        <source>Address to open</source>
        <translation>Endereço a abrir</translation>
    </message>
    <message>
        <source>List buckets a&amp;gain</source>
        <translation>Listar os &amp;buckets de novo</translation>
    </message>
    <message>
        <source>New &amp;bucket…</source>
        <translation>Novo b&amp;ucket…</translation>
    </message>
    <message>
        <source>Choose a bucket by its &amp;name…</source>
        <translation>Escol&amp;her um bucket pelo nome…</translation>
    </message>
    <message>
        <source>Bucket is c&amp;hosen</source>
        <translation>Bucket escolh&amp;ido</translation>
    </message>
    <message>
        <source>Bucket is read-onl&amp;y</source>
        <translation>Bucket &amp;somente leitura</translation>
    </message>
    <message>
        <source>&amp;Open bucket as charts</source>
        <translation>Abrir o bucket como &amp;gráficos</translation>
    </message>
    <message>
        <source>New bucket…</source>
        <translation>Novo bucket…</translation>
    </message>
    <message>
        <source>More about buckets</source>
        <translation>Mais ações para buckets</translation>
    </message>
    <message>
        <source>The bucket’s name</source>
        <translation>O nome do bucket</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Listing buckets…</source>
        <translation>Listando buckets…</translation>
    </message>
    <message>
        <source>This account has no buckets yet.</source>
        <translation>Esta conta ainda não tem buckets.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>There are no folders below it.</source>
        <translation>Não há pastas dentro dele.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be opened by address.</source>
        <translation>
            <numerusform>Mais %Ln pode ser aberta pelo endereço.</numerusform>
            <numerusform>Mais %Ln podem ser abertas pelo endereço.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::StorageEditor</name>
    <message>
        <source>Such as lab-minio</source>
        <translation>ex.: lab-minio</translation>
    </message>
    <message>
        <source>https://HOST[:PORT], or empty for Amazon S3</source>
        <translation>https://HOST[:PORT], ou vazio para o Amazon S3</translation>
    </message>
    <message>
        <source>Empty to be asked for it</source>
        <translation>Se vazio, será pedido depois</translation>
    </message>
    <message>
        <source>Empty to leave it as it is</source>
        <translation>Se vazio, fica como está</translation>
    </message>
    <message>
        <source>Service credentials</source>
        <translation>Credenciais de serviço</translation>
    </message>
    <message>
        <source>Save and list buckets</source>
        <translation>Salvar e listar buckets</translation>
    </message>
    <message>
        <source>New storage profile</source>
        <translation>Novo perfil de armazenamento</translation>
    </message>
    <message>
        <source>Edit storage profile</source>
        <translation>Editar perfil de armazenamento</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpoint</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Região</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Access key</source>
        <translation>Chave de acesso</translation>
    </message>
    <message>
        <source>Key id</source>
        <translation>Id da chave</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Segredo</translation>
    </message>
    <message>
        <source>Each machine uses the credentials that it already has: its AWS variables, ~/.aws/credentials, or the role of a cloud machine.</source>
        <translation>Cada máquina usa as credenciais que já tem: as variáveis da AWS, ~/.aws/credentials ou a role de uma máquina na nuvem.</translation>
    </message>
    <message>
        <source>The secret is kept in the system’s keychain, and never in a settings file.</source>
        <translation>O segredo fica no chaveiro do sistema, nunca em um arquivo de configurações.</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Credenciais</translation>
    </message>
</context>
<context>
    <name>signalbox::StoragePanel</name>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Ainda não testado</translation>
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
        <translation>Acesso limitado</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Sem acesso</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Inacessível</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Storage profiles</source>
        <translation>Perfis de armazenamento</translation>
    </message>
    <message>
        <source>Add storage…</source>
        <translation>Adicionar armazenamento…</translation>
    </message>
    <message>
        <source>A&amp;dd storage…</source>
        <translation>A&amp;dicionar armazenamento…</translation>
    </message>
    <message>
        <source>Ed&amp;it storage profile…</source>
        <translation>Edi&amp;tar perfil de armazenamento…</translation>
    </message>
    <message>
        <source>&amp;Forget the profile’s secret</source>
        <translation>Es&amp;quecer o segredo do perfil</translation>
    </message>
    <message>
        <source>Remove storage profi&amp;le…</source>
        <translation>Remover per&amp;fil de armazenamento…</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>More about this profile</source>
        <translation>Mais ações para este perfil</translation>
    </message>
    <message>
        <source>The storage profiles cannot be loaded</source>
        <translation>Não é possível carregar os perfis de armazenamento</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>No storage yet</source>
        <translation>Ainda não há armazenamento</translation>
    </message>
    <message>
        <source>Add an S3 service to chart the logs in its buckets, and to keep datasets there.</source>
        <translation>Adicione um serviço S3 para ver em gráficos os logs de seus buckets e guardar datasets lá.</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpoint</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Região</translation>
    </message>
    <message>
        <source>Key id</source>
        <translation>Id da chave</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Credenciais</translation>
    </message>
    <message>
        <source>Those that each machine has</source>
        <translation>As que cada máquina tem</translation>
    </message>
    <message>
        <source>Remove the storage profile %1?</source>
        <translation>Remover o perfil de armazenamento %1?</translation>
    </message>
    <message>
        <source>Its secret and its read-only marks are forgotten. Nothing in its buckets changes.</source>
        <translation>O segredo e as marcas de somente leitura são esquecidos. Nada muda nos buckets.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove storage profile</source>
        <translation>Remover perfil de armazenamento</translation>
    </message>
</context>
<context>
    <name>signalbox::Storages</name>
    <message>
        <source>No keychain has taken the secret, so it is asked for again at the next start.</source>
        <translation>Nenhum chaveiro guardou o segredo, por isso ele será pedido de novo na próxima vez.</translation>
    </message>
    <message>
        <source>The secret of %1 is forgotten.</source>
        <translation>O segredo de %1 foi esquecido.</translation>
    </message>
    <message>
        <source>The bucket %1 was created.</source>
        <translation>O bucket %1 foi criado.</translation>
    </message>
</context>
<context>
    <name>signalbox::SuggestingField</name>
    <message>
        <source>Show suggestions</source>
        <translation>Mostrar sugestões</translation>
    </message>
</context>
<context>
    <name>signalbox::TableActions</name>
    <message>
        <source>Keep the &amp;best</source>
        <translation>Manter as mel&amp;hores</translation>
    </message>
    <message>
        <source>S&amp;tar</source>
        <translation>Fa&amp;voritar</translation>
    </message>
    <message>
        <source>Archi&amp;ve</source>
        <translation>&amp;Arquivar</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>Mostrar arquivadas</translation>
    </message>
    <message>
        <source>Only what differs</source>
        <translation>Só o que difere</translation>
    </message>
    <message>
        <source>Clone its config</source>
        <translation>Clonar a config</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar como CSV…</translation>
    </message>
    <message>
        <source>Write a &amp;note</source>
        <translation>Escrever &amp;nota</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Colunas…</translation>
    </message>
    <message>
        <source>Sort by…</source>
        <translation>Ordenar por…</translation>
    </message>
    <message>
        <source>By another metric…</source>
        <translation>Por outra métrica…</translation>
    </message>
    <message numerus="yes">
        <source>Keep the lowest %Ln</source>
        <translation>
            <numerusform>Manter %Ln de menor valor</numerusform>
            <numerusform>Manter as %Ln de menor valor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the highest %Ln</source>
        <translation>
            <numerusform>Manter %Ln de maior valor</numerusform>
            <numerusform>Manter as %Ln de maior valor</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>Ocultar esta coluna</translation>
    </message>
    <message numerus="yes">
        <source>Archived %Ln run(s). Runs ▸ Table ▸ Show archived runs brings them back.</source>
        <translation>
            <numerusform>%Ln execução arquivada. Para vê-la, use Execuções ▸ Tabela ▸ Mostrar arquivadas.</numerusform>
            <numerusform>%Ln execuções arquivadas. Para vê-las, use Execuções ▸ Tabela ▸ Mostrar arquivadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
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
        <translation>Todas as execuções</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Menor é melhor</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Arquivos CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>signalbox::TariffBar</name>
    <message>
        <source>The GPUs, or else the node</source>
        <translation>GPUs ou, na falta, o nó</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Escopo</translation>
    </message>
    <message>
        <source>Price per kWh</source>
        <translation>Preço por kWh</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moeda</translation>
    </message>
    <message>
        <source>g CO₂e per kWh</source>
        <translation>g de CO₂e por kWh</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>What the building draws for each watt of its computers, 1 or more. It applies to cost and CO₂e only.</source>
        <translation>O que o prédio consome por watt de seus computadores, 1 ou mais. Vale só para o custo e o CO₂e.</translation>
    </message>
    <message>
        <source>This takes a number of %L1 or more.</source>
        <translation>Informe um número maior ou igual a %L1.</translation>
    </message>
</context>
<context>
    <name>signalbox::TextPanel</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>Refa&amp;zer</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Localizar…</translation>
    </message>
    <message>
        <source>Co&amp;mplete</source>
        <translation>Co&amp;mpletar</translation>
    </message>
    <message>
        <source>Next &amp;problem</source>
        <translation>&amp;Próximo problema</translation>
    </message>
    <message>
        <source>Fi&amp;x this line</source>
        <translation>C&amp;orrigir esta linha</translation>
    </message>
</context>
<context>
    <name>signalbox::Toolbar</name>
    <message>
        <source>Search tags</source>
        <translation>Buscar tags</translation>
    </message>
    <message>
        <source>Log y</source>
        <translation>Log Y</translation>
    </message>
    <message>
        <source>Part of a name, or a regular expression</source>
        <translation>Parte de um nome ou uma expressão regular</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Suavização</translation>
    </message>
    <message>
        <source>Smoothing weight</source>
        <translation>Peso da suavização</translation>
    </message>
    <message>
        <source>The weight of the moving average, from 0 to %1</source>
        <translation>O peso da média móvel, de 0 a %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>signalbox::TransferBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Skip existing files</source>
        <translation>Pular os existentes</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Substituir os existentes</translation>
    </message>
</context>
<context>
    <name>signalbox::Transfers</name>
    <message>
        <source>Downloading %1</source>
        <translation>Baixando %1</translation>
    </message>
    <message numerus="yes">
        <source>Downloaded %Ln file(s) to %1</source>
        <translation>
            <numerusform>%Ln arquivo baixado para %1</numerusform>
            <numerusform>%Ln arquivos baixados para %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>Enviando %1</translation>
    </message>
    <message numerus="yes">
        <source>Uploaded %Ln file(s)</source>
        <translation>
            <numerusform>%Ln arquivo enviado</numerusform>
            <numerusform>%Ln arquivos enviados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln na fila</numerusform>
            <numerusform>%Ln na fila</numerusform>
        </translation>
    </message>
    <message>
        <source>Downloaded the files that %1 lacked</source>
        <translation>Os arquivos que faltavam em %1 foram baixados</translation>
    </message>
    <message>
        <source>Uploaded the files that the folder lacked</source>
        <translation>Os arquivos que faltavam na pasta foram enviados</translation>
    </message>
</context>
<context>
    <name>signalbox::Tray</name>
    <message>
        <source>Stay in the &amp;tray when closed</source>
        <translation>Ficar na &amp;bandeja ao fechar</translation>
    </message>
    <message>
        <source>Show the window</source>
        <translation>Mostrar a janela</translation>
    </message>
    <message>
        <source>Show the alerts</source>
        <translation>Mostrar os alertas</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>This desktop has no system tray. Minimise the window to go on getting alerts.</source>
        <translation>Este ambiente não tem bandeja do sistema. Minimize a janela para continuar recebendo alertas.</translation>
    </message>
    <message numerus="yes">
        <source>Signalbox: %Ln new alert(s)</source>
        <translation>
            <numerusform>Signalbox: %Ln novo alerta</numerusform>
            <numerusform>Signalbox: %Ln novos alertas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::UploadPreview</name>
    <message>
        <source>Add to ignores</source>
        <translation>Adicionar a ignores</translation>
    </message>
    <message>
        <source>Files to upload</source>
        <translation>Arquivos a enviar</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>Não é possível ler a pasta.</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>Lendo a pasta…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln arquivo</numerusform>
            <numerusform>%Ln arquivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) left out by “ignores”.</source>
        <translation>
            <numerusform>%Ln caminho omitido por “ignores”.</numerusform>
            <numerusform>%Ln caminhos omitidos por “ignores”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>e mais %Ln</numerusform>
            <numerusform>e mais %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely a secret</source>
        <translation>Provável segredo</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
</context>
<context>
    <name>signalbox::Views</name>
    <message>
        <source>There is no view with this name.</source>
        <translation>Não há visualização com este nome.</translation>
    </message>
    <message>
        <source>Saved the view “%1”.</source>
        <translation>Visualização “%1” salva.</translation>
    </message>
    <message>
        <source>Copy this view to this computer to open it.</source>
        <translation>Copie esta visualização para este computador para abri-la.</translation>
    </message>
</context>
<context>
    <name>signalbox::ViewsMenu</name>
    <message>
        <source>Named &amp;views</source>
        <translation>&amp;Visualizações salvas</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;nomear</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Re&amp;mover</translation>
    </message>
    <message>
        <source>&amp;Back to what was open before</source>
        <translation>&amp;Voltar ao que estava aberto</translation>
    </message>
    <message>
        <source>&amp;Save this view…</source>
        <translation>&amp;Salvar esta visualização…</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>Salvar esta visualização</translation>
    </message>
    <message>
        <source>Save as a &amp;file…</source>
        <translation>Salvar como ar&amp;quivo…</translation>
    </message>
    <message>
        <source>&amp;Open a view file…</source>
        <translation>&amp;Abrir arquivo de visualização…</translation>
    </message>
    <message>
        <source>Rename the view</source>
        <translation>Renomear visualização</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A view has this name already, and will be replaced.</source>
        <translation>Já existe uma visualização com este nome, e ela será substituída.</translation>
    </message>
    <message>
        <source>A view keeps the open locations, the filter and the layout of the charts.</source>
        <translation>Uma visualização guarda os locais abertos, o filtro e o layout dos gráficos.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Remove the view</source>
        <translation>Remover visualização</translation>
    </message>
    <message>
        <source>“%1” will be removed. Its logs stay as they are.</source>
        <translation>“%1” será removida. Os logs ficam como estão.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Save the view as a file</source>
        <translation>Salvar visualização como arquivo</translation>
    </message>
    <message>
        <source>Open a view file</source>
        <translation>Abrir arquivo de visualização</translation>
    </message>
    <message>
        <source>Views (%1)</source>
        <translation>Visualizações (%1)</translation>
    </message>
    <message>
        <source>Connect to open this view?</source>
        <translation>Conectar para abrir esta visualização?</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Locais</translation>
    </message>
    <message>
        <source>It has locations on other computers. Signalbox would log in there with your keys.</source>
        <translation>Ela tem locais em outros computadores. O Signalbox faria login neles com suas chaves.</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Abrir sem eles</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
</context>
<context>
    <name>signalbox::Welcome</name>
    <message>
        <source>Drop a log folder here</source>
        <translation>Solte uma pasta de logs aqui</translation>
    </message>
    <message>
        <source>Signalbox charts every point of TensorBoard event files and CSV or JSON logs, live.</source>
        <translation>O Signalbox plota ao vivo cada ponto de logs do TensorBoard, CSV ou JSON.</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Abrir pasta…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Ver a demonstração</translation>
    </message>
    <message>
        <source>Recent locations</source>
        <translation>Locais recentes</translation>
    </message>
    <message>
        <source>Connect to host</source>
        <translation>Conectar a um host</translation>
    </message>
</context>
<context>
    <name>signalbox::YamlEditor</name>
    <message>
        <source>Text of the file</source>
        <translation>Texto do arquivo</translation>
    </message>
</context>
</TS>
