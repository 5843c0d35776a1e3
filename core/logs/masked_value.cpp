#include "core/logs/masked_value.h"

#include <QRegularExpression>

namespace signalbox {

QVariantMap withCredentialsMasked(QVariantMap hparams, LoggedValue logged) {
    [[maybe_unused]] static const bool readsAsDots =
        QMetaType::registerConverter<MaskedValue, QString>([](const MaskedValue&) { return QStringLiteral("•••"); });
    // Most tokens are a tokenizer's, such as pad_token.
    static const QRegularExpression credential(
        QStringLiteral("(password|passwd|secret|(api|access|secret|private|wandb)[_-]?key|"
                       "(^|[./]|(hf|hub|huggingface|auth|access|api|bearer|refresh|session|bot|gitlab|slack|wandb)"
                       "[_-]?)token)$"),
        QRegularExpression::CaseInsensitiveOption);
    for (auto value = hparams.begin(); value != hparams.end(); ++value) {
        if (value->isValid() && value->typeId() != QMetaType::Bool && value.key().contains(credential))
            *value = QVariant::fromValue(MaskedValue{logged == LoggedValue::Keep ? *value : QVariant()});
    }
    return hparams;
}

QVariant unmasked(const QVariant& value) {
    const QVariant logged = value.value<MaskedValue>().logged;
    return logged.isValid() ? logged : value;
}

} // namespace signalbox
