# Proofs of bmh-double-apply: the input shows the second apply or the host that is off, and the other is inferred.
proofs:
  - confidence: likely
    find:
      applied: { value: host.lastApplied, note: SiteConfig's last apply of the host }
    lacks: host.spec.online
    where: after(applied, install.status.bootTime) && !install.isInstalled
    unless: cond(install, 'Stopped').message.matches('Cluster is installing|ClusterVersion')
  # Without debug logging SiteConfig does not name what it applies, so the host must have stayed off.
  - confidence: likely
    find:
      poweredOn: { event: host-powered-on, pick: last }
      applied: { event: manifests-applied, about: host.clusterInstance, after: poweredOn, note: applied again }
      stillOff: { event: host-still-off, after: applied, where: "stillOff.time - poweredOn.time > duration('3m')", pick: last }
    where: "!present(events(host, 'host-applied'))"
  - confidence: likely
    find:
      poweredOn: { event: host-patch-audited, pick: first }
      applied: { event: host-apply-audited, after: poweredOn, note: applied again }
    lacks: host.spec.online
    if: "!install.isInstalled"
  # The objects show that the power was reverted, though not by whom.
  - confidence: likely
    where:
      - host.spec.online == false
      - host.hasInstallMarker || cond(install, 'Completed').reason.startsWith('ClusterInstallation')
    except:
      - writers(host, 'spec.online').exists(w, !w.manager.contains('siteconfig'))
      - host.hasStaleMarker
      - after(install.status.bootTime, host.lastApplied)
    message: >-
      BareMetalHost {{ host }} was set back to online: false after the image-based install powered it on, as a second apply by SiteConfig does[[;
      its install {{ host.installClock }}]]
