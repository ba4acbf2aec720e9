use super::Redactor;

fn redact(text: &str) -> String {
    let mut redactor = Redactor::default();
    redactor.keep_name("oak-db-1");
    redactor.learn(text);
    redactor.text(text)
}

#[test]
fn the_same_value_gets_the_same_placeholder() {
    for (text, expected) in [
        (
            "10.1.2.3:6443 10.1.2.4 ip-10-1-2-3 [fd00::a:1] fd00:0::a:1",
            "ip-2:6443 ip-3 ip-ip-2 [ip-1] ip-1",
        ),
        ("52:54:00:AB:cd:01 is 52-54-00-ab-cd-01", "mac-1 is mac-1"),
        (
            "https://api.oak.acme.co.uk:6443 and n1.acme.co.uk.yaml",
            "https://api.oak.domain-1.example:6443 and n1.domain-1.example.yaml",
        ),
        (
            "lookup db.plant.zone7x failed for db.plant.zone7x",
            "lookup db.domain-1.example failed for db.domain-1.example",
        ),
        (
            "[rvale@bastion ~]$ ls /home/rvale # by rvale",
            "[user-1@bastion ~]$ ls /home/user-1 # by user-1",
        ),
        (
            "arn:aws:iam::210987654321:role/ci in logs-210987654321",
            "arn:aws:iam::account-1:role/ci in logs-account-1",
        ),
    ] {
        assert_eq!(redact(text), expected);
    }
}

#[test]
fn a_site_is_found_in_any_spelling() {
    for (text, expected) in [
        (
            "realm ACME.COM and .acme.bank",
            "realm domain-1.example and .domain-2.example",
        ),
        (
            "to=https%3A%2F%2Fsso.acme.com%2F10.1.2.3",
            "to=https://sso.domain-1.example/ip-1",
        ),
        (
            "cert_acme.com_6443 node_10.1.2.3_x acme.com-tls",
            "cert_domain-1.example_6443 node_ip-1_x domain-1.example-tls",
        ),
        (
            "https://api.oak.acme.com as api-oak-acme-com:6443",
            "https://api.oak.domain-1.example as api-oak-domain-1:6443",
        ),
        (
            "210987654321.dkr.ecr.us-east-1.amazonaws.com",
            "account-1.dkr.ecr.us-east-1.amazonaws.com",
        ),
        (
            "redfish://bmc-r7.acme.com: bmc-r7 is down",
            "redfish://host-1.domain-1.example: host-1 is down",
        ),
        (
            "hostname: trading-01, hostname: oak-db-1, hostname: worker-2",
            "hostname: host-1, hostname: oak-db-1, hostname: worker-2",
        ),
        (
            r"OAK\rvale, CN=svc1,OU=a,DC=acme,DC=com on enx525400abcd01",
            r"OAK\user-1, CN=user-2,OU=a,DC=domain-1,DC=com on enxmac-1",
        ),
        (
            "serialNumber: CN7792X at by-id/scsi-CN7792X",
            "serialNumber: serial-1 at by-id/scsi-serial-1",
        ),
    ] {
        assert_eq!(redact(text), expected);
    }
}

#[test]
fn what_only_looks_like_a_site_stays() {
    for text in [
        "4.18.21 at 10:02:11.5 in run.go:12: spec.online of agents.agent-install.openshift.io, Deployment_Bad::Face",
        "quay.io/a@sha256:ab, user: system:admin, bootkube.sh, network-online.target, platform.aws, metadata.name",
        "vcenters[0].username: Required value: must specify the username",
        "https://etcd.openshift-etcd.svc:2379 on 2026-03-04-10-02-11",
    ] {
        assert_eq!(redact(text), text);
    }
}
