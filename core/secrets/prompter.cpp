#include "core/secrets/prompter.h"

#include "core/base/sentences.h"

namespace signalbox {

QString Question::explanation() const {
    const QString asker = subject.isEmpty() ? host : subject;
    switch (kind) {
    case Kind::HostKey:
        return paragraphOf(
            {host.isEmpty() || host == asker ? QString() : tr("Signalbox is connecting to %1.").arg(host),
             tr("%1 has a key that this computer has not seen before. Trust it only if the fingerprint is the one "
                "that the host’s administrator gives.")
                 .arg(asker)});
    case Kind::Password:
        return (refusedBefore ? tr("That was refused. Enter the password for %1 again.")
                              : tr("Enter the password for %1."))
            .arg(asker);
    case Kind::Passphrase:
        return (refusedBefore ? tr("That was wrong. Enter the passphrase for the key %1 again.")
                              : tr("Enter the passphrase for the key %1."))
            .arg(asker);
    case Kind::Variable: return tr("Enter the value of %1 for jobs on %2.").arg(subject, host);
    case Kind::StorageKey:
        return (refusedBefore ? tr("That was refused. Enter the secret of the key %1 for the storage profile %2 again.")
                              : tr("Enter the secret of the key %1 for the storage profile %2."))
            .arg(subject, host);
    case Kind::Code:
    case Kind::Confirm:
    case Kind::Notice: break;
    }
    return (refusedBefore ? tr("That was refused. %1 asks again:") : tr("%1 asks:")).arg(asker);
}

} // namespace signalbox
