#include "core/config/keys.h"

#include <QJsonArray>

namespace signalbox {
namespace {

using enum Key::Kind;

QJsonObject ofType(const QJsonArray& types) {
    return {{"type", types}};
}

QJsonObject schemaOf(const Key& key);

QJsonObject sectionAt(const QStringList& path) {
    QJsonObject properties;
    for (const Key* key : Key::below(path)) {
        QJsonObject schema = schemaOf(*key);
        schema["title"] = key->untranslatedLabel;
        schema["description"] = key->untranslatedHelp;
        if (key->isDeprecated())
            schema["deprecated"] = true;
        properties[key->name()] = schema;
    }
    return {{"type", path.isEmpty() ? QJsonArray{"object"} : QJsonArray{"object", "null"}}, {"properties", properties}};
}

QJsonObject schemaOf(const Key& key) {
    QJsonObject anyValue = ofType({"string", "number", "boolean", "null"});
    const QJsonObject someValue{{"type", QJsonArray{"string", "number", "boolean"}}, {"minLength", 1}};
    const auto mapOf = [&](const QJsonObject& value) {
        return QJsonObject{{"type", QJsonArray{"object", "null"}},
                           {"propertyNames", QJsonObject{{"pattern", key.pattern()}}},
                           {"additionalProperties", value}};
    };
    switch (key.kind) {
    case Name: return {{"type", "string"}, {"pattern", "\\S"}};
    case Image:
        return {{"type", "string"},
                {"pattern", key.pattern()},
                {"examples", QJsonArray::fromStringList(key.suggestions())}};
    case InstanceType:
    case Text: return anyValue;
    case Choice: return {{"enum", QJsonArray::fromStringList(key.suggestions()) << QJsonValue()}};
    case Count:
    case CountOrNone:
    case Gpus:
        return {{"type", QJsonArray{"integer", "string", "null"}},
                {"minimum", int(key.kind == Count)},
                {"pattern", key.pattern()}};
    case Handler:
    case Size:
    case Duration: return {{"type", QJsonArray{"string", "null"}}, {"pattern", key.pattern()}};
    case Paths: return {{"type", QJsonArray{"array", "null"}}, {"items", anyValue}};
    case Words: return {{"type", QJsonArray{"array", "string", "null"}}, {"items", anyValue}};
    case Variables: return mapOf(anyValue);
    case Datasets:
    case NamedFolders: return mapOf(someValue);
    case Stagings: return mapOf({{"enum", QJsonArray::fromStringList(key.suggestions())}});
    case Sweep: return mapOf({{"type", "array"}, {"minItems", 1}, {"items", anyValue}});
    case Section: return sectionAt(key.path());
    }
    return {};
}

QJsonObject requiring(const QString& name, const QJsonObject& value) {
    return {{"required", QJsonArray{name}}, {"properties", QJsonObject{{name, value}}}};
}

} // namespace

QJsonObject trainingSchema() {
    QJsonObject schema = sectionAt({});
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = "training.yaml";
    schema["required"] = QJsonArray{"name", "image"};
    const QJsonObject text{{"type", "string"}, {"minLength", 1}};
    const QJsonObject inItsPlace{{"type", "object"},
                                 {"anyOf", QJsonArray{requiring("command", text), requiring("config_file", text)}}};
    schema["anyOf"] = QJsonArray{requiring("handler", text), requiring("launch", inItsPlace)};
    return schema;
}

} // namespace signalbox
