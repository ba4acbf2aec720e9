# Proofs of bmh-double-apply: a log, an audit record or the objects show both the second apply and what it did.
proofs:
  - confidence: confirmed
    find:
      first: { event: host-applied, pick: first, optional: true }
      poweredOn: { event: host-powered-on, pick: last }
      applied: { event: host-applied, after: poweredOn, note: applied again }
      conflict: { event: status-update-failed, about: host.clusterInstance, before: applied, pick: last, optional: true }
  # An audit record has no body, so the host must show what the apply did.
  - confidence: confirmed
    find:
      poweredOn: { event: host-patch-audited, pick: first }
      applied: { event: host-apply-audited, after: poweredOn, note: applied again }
    where: host.spec.online == false
  - confidence: confirmed
    find:
      writer: { each: "writers(host, 'spec.online')", where: "writer.manager.contains('siteconfig')", note: "the last to write spec.online" }
      applied: { value: writer.time }
    where: host.spec.online == false && host.hasInstallMarker
    except: host.hasStaleMarker
  - confidence: confirmed
    find:
      applied: { value: host.lastApplied, note: SiteConfig's last apply of the host }
    where: after(applied, install.status.bootTime) && host.spec.online == false
    except: writers(host, 'spec.online').exists(w, !w.manager.contains('siteconfig'))
