title: A host was applied again after it was powered on, which powered it off
extends: [second-apply-shown, second-apply-inferred]
severity: error
selfContained: true
terminal: true
whileSuspended: true
for: { host: BareMetalHost }
find:
  install: { value: host.imageClusterInstall }
unless:
  # The operator no longer manages the power of a detached host.
  - events(host, 'host-detached').exists(e, sure(after(applied, e)))
except:
  - host.isDetached
  - host.deleting || install.deleting
resolved:
  when: >-
    (host.spec.online == true && !sure(after(applied, host))) || events(install, 'image-install-completed').exists(e, after(e,
    applied)) || events(install, 'image-install-progressed').exists(e, timestamp(e) - timestamp(applied) > duration('5m'))
  note: it is online again
message: >-
  BareMetalHost {{ host }} was applied again[[ {{ timestamp(applied) - timestamp(first(poweredOn, install.status.bootTime)) }}]] after it was powered on,
  which set it back to online: false[[; its install {{ host.installClock }}]]
remedy:
  - if: host.isBackOnline
    say: The host has been powered on again since, and needs nothing now.
  - if: host.isBackOnline == false
    say: "Power the host on. Nothing else will: the install operator sets the power only once."
    sideEffects: none; it powers on only this server, which boots from its disk.
    run: oc patch bmh {{ host.name }} -n {{ first(host.namespace, 'NAMESPACE') }} --type merge -p '{"spec":{"online":true}}'
  - if: install.hasTimedOut
    say: >-
      The install can finish after its timeout too, but is then checked only hourly. Once the cluster is up, any edit makes
      the operator look at once:
    sideEffects: if the cluster is up, the operator finishes the install now instead of within the hour. From MCE 5.0 that reboots the host once, to remove its configuration image.
    run: oc annotate imageclusterinstall {{ install.name }} -n {{ first(install.namespace, 'NAMESPACE') }} --overwrite recheck="$(date +%s)"
  - say: >-
      Any later apply sets online: false again. To stop that, once the install has completed, make the ClusterInstance's next
      edit add BareMetalHost to spec.suppressedManifests.
    sideEffects: SiteConfig keeps the host but no longer applies it, so take the entry out before a reinstall.
explanation: >
  SiteConfig's template for image-based installs says `online: false`, and the install operator sets it to true once.
  If SiteConfig then repeats its pass, after a conflict on its own status, a restart, or an edit of the ClusterInstance,
  its forced apply takes the field back and the host is powered off. Where the operator no longer detaches a finished
  host, this powers off a running cluster while every condition still says success. A dry run logs the same messages
  and is harmless; so are an apply before the power-on and an apply to a detached host. The upstream change removes the
  status conflict and not the other triggers. It does not mention a second apply: that link is inferred from its code. A
  template cannot leave `online` out, because the field is required.
references:
  - title: "SiteConfig: eliminate stale patches in status updates"
    url: https://github.com/stolostron/siteconfig/pull/603
    fixedIn: SiteConfig 7685222b (ACM 2.16) and a17f11d9 (release-2.15); not in 2.13 or 2.14
explains:
  - { rule: ibi-install-timeout, via: install }
  - { rule: managedcluster-unreachable, via: cluster }
replaces: [writers-in-conflict]
gaps:
  - lacks: host.spec.online
    when: install.isInstalled && after(host.lastApplied, cond(install, 'Completed').lastTransitionTime)
    message: SiteConfig applied BareMetalHost {{ host }} again after its install, which powers it off unless it is detached; the host was not collected
    collect: oc get bmh {{ host.name }} -n {{ host.namespace }} -o yaml --show-managed-fields
