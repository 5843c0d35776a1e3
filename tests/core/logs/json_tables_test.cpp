#include "tests/core/loaded_logs.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <string>

namespace signalbox::testing {

class JsonTablesTest : public QObject {
    Q_OBJECT

private slots:
    void readsRows_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("warning");
        // Single quotes stand for double ones.
        const auto rowsOf = [](const char* file) {
            return [file](const char* name, QByteArray text, const char* expected, const char* warning = "") {
                QTest::newRow(name) << file << text.replace('\'', '"') << expected << warning;
            };
        };
        const auto lines = rowsOf("metrics.jsonl");
        lines("sparse rows", "{'step': 1, 'a': 2}\n{'b': 3, 'step': 2}\n", "a: 1=2|b: 2=3");
        lines("no steps", "{'a': 2}\n{'a': 3}\n", "a: 0=2 1=3");
        lines("nested objects", "{'step': 1, 'eval': {'top': {'k': 2}, 'loss': 3}, 'z': 4}\n",
              "eval/loss: 1=3|eval/top/k: 1=2|z: 1=4");
        lines("Python's non-finite numbers", "{'a': NaN, 'b': Infinity, 'c': -Infinity}\n",
              "a: 0=nan|b: 0=inf|c: 0=-inf");
        lines("numbers as strings", "{'step': '1', 'a': '0.5', 'b': 'NaN'}\n", "a: 1=0.5|b: 1=nan");
        lines("other values", "{'step': 1, 'a': 2, 'l': [1, {'x': 2}], 'n': null, 't': true, 's': 'v1'}\n", "a: 1=2");
        lines("wandb", "{'_step': 3, '_timestamp': 1700000000.5, 'a': 2}\n", "a: 3=2");
        lines("escaped names", "{'\\u5b66\\ud83d\\ude80': 1}\n", "学🚀: 0=1");
        lines("BOM, CRLF, empty lines and no final line end", "\ufeff{'a': 1}\r\n\r\n{'a': 2}", "a: 0=1 1=2");
        lines("unfinished last line", "{'a': 1}\n{'a': 2", "a: 0=1");
        lines("broken line", "{'a': 1}\n{'a': oops}\n{'a': 3}\n", "a: 0=1 1=3",
              "Line 2 was skipped: the JSON is not valid at “oops}”");
        lines("line cut by a crash", "{'a': 1}\n{'a': 2\n{'a': 3}\n", "a: 0=1 1=3",
              "Line 2 was skipped: the JSON ends too early");
        const auto document = rowsOf("trainer_state.json");
        document("Hugging Face",
                 "{'best_metric': 0.1, 'global_step': 20,\n'log_history': [{'epoch': 0.5, 'loss': 2, 'step': 10},\n"
                 "{'epoch': 1.0, 'eval_loss': 3, 'step': 20}], 'max_steps': 99, 'callbacks': {'a': {'b': 1}}}",
                 "epoch: 10=0.5 20=1|eval_loss: 20=3|loss: 10=2");
        document("no history yet", "{'global_step': 0, 'log_history': [], 'max_steps': 9}", "");
        document("list of rows", "[{'step': 1, 'a': 2}, {'step': 2, 'a': 3}]", "a: 1=2 2=3");
        document("fractional epochs", "[{'epoch': 1, 'a': 2}, {'epoch': 1.5, 'a': 3}]", "a: 0=2 1=3|epoch: 0=1 1=1.5",
                 "is not used as the step");
        document("broken document", "[{'step': 1, 'a': 2},\n{'step' 2}]", "a: 1=2", "not read beyond line 2");
    }
    void readsRows() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QFETCH(QString, warning);
        const LogText logs = loadFile(name, text.toStdString());
        QCOMPARE(logs.everything(), expected);
        if (warning.isEmpty())
            QCOMPARE(logs.warnings(), "");
        VERIFY_CONTAINS(logs.warnings(), warning);
    }

    void keepsSeriesWhileDocumentIsHalfWritten() {
        const std::string next = "[{\"step\": 1, \"a\": 2}, {\"step\": 2, \"a\": 3}, {\"step\": 3, \"a\": 4}]";
        LogFolder folder;
        folder.write("trainer_state.json", next.substr(0, next.rfind(", {")) + ']');
        LoadedLogs logs(folder);
        for (size_t size = 0; size < next.size() - 1; ++size) {
            folder.write("trainer_state.json", next.substr(0, size));
            logs.refresh();
            QCOMPARE(logs.everything(), "a: 1=2 2=3");
        }
        folder.write("trainer_state.json", std::string(next.size(), '\0'));
        logs.refresh();
        QCOMPARE(logs.everything(), "a: 1=2 2=3");
        folder.overwriteUnnoticed("trainer_state.json", 0, next);
        logs.refresh();
        QCOMPARE(logs.everything(), "a: 1=2 2=3 3=4");
        QCOMPARE(logs.warnings(), "");
    }
};

SIGNALBOX_TEST(JsonTablesTest);

} // namespace signalbox::testing

#include "json_tables_test.moc"
