<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>ChartImage</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>e mais %Ln</numerusform>
            <numerusform>e mais %Ln</numerusform>
        </translation>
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
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Clear the search</source>
        <translation>Limpar a busca</translation>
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
    <name>Demo</name>
    <message>
        <source>The demo cannot write its logs into this folder.</source>
        <translation>A demonstração não consegue gravar seus logs nesta pasta.</translation>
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
    <name>Export</name>
    <message>
        <source>Prints every point, with the columns run, tag, step, wall_time and value.</source>
        <translation>Imprime todos os pontos, com as colunas run, tag, step, wall_time e value.</translation>
    </message>
    <message>
        <source>Only runs in whose name this regular expression is found.</source>
        <translation>Somente execuções em cujo nome esta expressão regular é encontrada.</translation>
    </message>
    <message>
        <source>Only tags in which this regular expression is found.</source>
        <translation>Somente tags em que esta expressão regular é encontrada.</translation>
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
        <translation>%1 h</translation>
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
        <source>The page to show: metrics.</source>
        <translation>A página a mostrar: metrics.</translation>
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
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It cannot be read (%1), so changes are not saved.</source>
        <translation>Não é possível ler o arquivo (%1), por isso as alterações não são salvas.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>O arquivo está danificado.</translation>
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
        <source>It is damaged. It was kept as %1.</source>
        <translation>O arquivo está danificado. Ele foi guardado como %1.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Loads every point, and lists the runs and their tags.</source>
        <translation>Carrega todos os pontos e lista as execuções e suas tags.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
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
    <name>Warnings</name>
    <message>
        <source>Further problems in this file: %L1.</source>
        <translation>Outros problemas neste arquivo: %L1.</translation>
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
        <source>Commands, each with its own --help:</source>
        <translation>Comandos, cada um com seu próprio --help:</translation>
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
</context>
<context>
    <name>signalbox::Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual ao sistema</translation>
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
        <source>Lan&amp;guage</source>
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
</context>
<context>
    <name>signalbox::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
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
        <translation>Tamanho máximo</translation>
    </message>
    <message>
        <source>Copy or save</source>
        <translation>Copiar ou salvar</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desafixar</translation>
    </message>
    <message>
        <source>Latest value of %1: %2</source>
        <translation>Último valor de %1: %2</translation>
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
        <source>Ungrouped</source>
        <translation>Sem grupo</translation>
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
        <translation>&amp;Tamanho máximo</translation>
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
        <source>&amp;Save image…</source>
        <translation>&amp;Salvar imagem…</translation>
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
        <source>Smoothing: %1</source>
        <translation>Suavização: %1</translation>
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
        <translation>Mover a mira</translation>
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
        <translation>Tamanho máximo e voltar</translation>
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
        <source>About Signalbox</source>
        <translation>Sobre o Signalbox</translation>
    </message>
    <message>
        <source>Every point of every training curve, live.</source>
        <translation>Cada ponto de cada curva de treinamento, ao vivo.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Software livre sob a GNU General Public License, versão 3 ou posterior.</translation>
    </message>
    <message>
        <source>Built with Qt %1. The translations are machine-written.</source>
        <translation>Feito com Qt %1. As traduções foram geradas por máquina.</translation>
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
        <source>Only folders and files on this computer can be opened.</source>
        <translation>Só é possível abrir pastas e arquivos deste computador.</translation>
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
        <translation>Nenhuma das execuções mostradas tem uma tag como “%1”.</translation>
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
        <translation>Nenhuma execução é mostrada</translation>
    </message>
    <message>
        <source>Every run is hidden, or left out by the search for runs.</source>
        <translation>Todas as execuções estão ocultas ou foram filtradas pela busca de execuções.</translation>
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
            <numerusform>%Ln ponto não pode ser traçado em eixo log</numerusform>
            <numerusform>%Ln pontos não podem ser traçados em eixo log</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ProblemBanner</name>
    <message>
        <source>The default settings are in use.</source>
        <translation>As configurações padrão estão em uso.</translation>
    </message>
</context>
<context>
    <name>signalbox::Rail</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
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
</context>
<context>
    <name>signalbox::RunListModel</name>
    <message>
        <source>Live</source>
        <translation>Ao vivo</translation>
    </message>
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
        <source>The latest value of a loss is NaN or infinite.</source>
        <translation>O último valor de uma loss é NaN ou infinito.</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incompleto</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sem resultados</translation>
    </message>
</context>
<context>
    <name>signalbox::RunPanel</name>
    <message>
        <source>Search runs</source>
        <translation>Buscar execuções</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>&amp;Execuções</translation>
    </message>
    <message>
        <source>Part of a name, or a regular expression</source>
        <translation>Parte de um nome ou uma expressão regular</translation>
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
        <source>&amp;Search runs</source>
        <translation>&amp;Buscar execuções</translation>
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
</context>
<context>
    <name>signalbox::RunView</name>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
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
        <source>Ignore outliers</source>
        <translation>Ignorar outliers</translation>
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
        <source>Fit the y axis to each run&apos;s middle 90% of values</source>
        <translation>Ajustar o eixo Y aos 90% centrais dos valores de cada execução</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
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
        <translation>O Signalbox plota, ao vivo, cada ponto de arquivos de eventos do TensorBoard e de logs CSV ou JSON.</translation>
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
</context>
</TS>
