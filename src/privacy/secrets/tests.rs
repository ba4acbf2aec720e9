use super::{Secrets, mask};

fn masked(text: &str) -> String {
    let mut secrets = Secrets::default();
    secrets.learn(text);
    mask(text, &secrets.search())
}

#[test]
fn what_shows_its_own_shape_is_masked() {
    let random = "q7Zt4Lk9Xw2Bn8Rc5Vy1Hd6Jm3Fs0GpAe4Ui";
    for (prefix, length) in [
        ("", 36),
        ("ghp_", 18),
        ("glpat-", 18),
        ("AIza", 18),
        ("ya29.", 18),
        ("hvs.", 18),
        ("sha256~", 12),
        ("ab18Q~", 22),
        ("$6$salt$", 8),
        ("eyJ", 18),
    ] {
        let text = format!("refused {prefix}{} at once", &random[..length]);
        assert_eq!(masked(&text), "refused [redacted] at once", "{text}");
    }
    for secret in [
        "AKIA2E4QZ7T4LK9XW2BN",
        "q7Zt4-Lk9Xw-2Bn8R-c5Vy1",
        "07401b.f395accd246ae52d",
        "b2FrOnRpbWJlcg==",
    ] {
        assert_eq!(
            masked(&format!("refused {secret} at once")),
            "refused [redacted] at once"
        );
    }
}

#[test]
fn only_the_secret_goes() {
    for (text, expected) in [
        (
            "user: svc password: timber and more",
            "user: svc password: [redacted] and more",
        ),
        ("password: correct horse battery", "password: [redacted]"),
        (
            "password: |\n  timber\n  line\nuser: a",
            "password: |\n  [redacted]\n  [redacted]\nuser: a",
        ),
        (
            r#"msg="password: \"a \\\"b c\" is wrong""#,
            r#"msg="password: \"[redacted]\" is wrong""#,
        ),
        (
            "https://h/e?api_key=timber&host_id=1",
            "https://h/e?api_key=[redacted]&host_id=1",
        ),
        (
            "redfish://a@b.example:p@/w@192.0.2.1/v1",
            "redfish://[redacted]@192.0.2.1/v1",
        ),
        (
            "http://a:b1@h1,http://c:d2@h2",
            "http://[redacted]@h1,http://[redacted]@h2",
        ),
        (
            "ipmitool -U root -P timber chassis status",
            "ipmitool -U root -P [redacted] chassis status",
        ),
        (
            "map[Authorization:[Basic b2FrOjE=] Host:[h]]",
            "map[Authorization:[Basic [redacted]] Host:[h]]",
        ),
        (
            "podman login -u init\n  -p timber quay.io",
            "podman login -u init\n  -p [redacted] quay.io",
        ),
        (
            "  example.com/bmc-password: timber",
            "  example.com/bmc-password: [redacted]",
        ),
        (
            "the password is sunshine, but it fails",
            "the password is [redacted], but it fails",
        ),
        (
            "mc alias set m http://h:9000 init timber",
            "mc alias set m http://h:9000 init [redacted]",
        ),
        (
            "password=timber7; timber7 was refused",
            "password=[redacted]; [redacted] was refused",
        ),
    ] {
        assert_eq!(masked(text), expected);
        assert_eq!(masked(expected), expected, "masking twice changes it");
    }
}

#[test]
fn the_diagnosis_stays_readable() {
    for text in [
        "Missing BMC connection detail 'password' in credentials",
        "BMC CredentialsName secret doesn't exist hosts/r1-bmc",
        "vcenters[0].password: Required value: must specify the password",
        "pull-secret: failed to get secret \"pull-secret\": secrets \"pull-secret\" not found",
        "failed to get token: unauthorized",
        "failed to refresh token: AccessDenied",
        "invalid username/password: unauthorized: authentication required",
        "open auth/kubeadmin-password: no such file or directory",
        "secret=oak/oak-admin-kubeconfig credentialsName: r1-bmc secretName: tls key: node-role",
        "docker://mirror.example.com:5000/ocp/release@sha256:0123456789abcdef: manifest unknown",
        "docker://mirror:5000/ocp/release:4.18@sha256:0123456789abcdef",
        "https://api.example.com:6443/version?timeout=32s by ci@example.com",
        "https://api.example.com:6443/users/ci@example.com",
        "serviceAccount:ci@oak.iam.gserviceaccount.com lacks iam.serviceAccounts.get",
        "arn:aws:sts::210987654321:assumed-role/ci/rvale@example.com",
        "failed to generate asset \"Kubeadmin Password\": disk full",
        "InvalidIdentityToken: OpenIDConnect provider is unknown; unexpected token: BLOCK_END",
        "no credentials for Route53Client; failed to get password: Secret.v1 is invalid",
        "a password is mandatory; the password is incorrect; the password was already changed; password is missing",
        "Bearer token is invalid; Basic authentication failed",
        "oc login -u kubeadmin -p $PASSWORD --token=<token>",
        "podman run -p 8080:80 -u 1000:1000 --pull-secret pull-secret.json --password-stdin",
        "OAuthServerRouteEndpointAccessibleControllerAvailable: EOF",
        "/subscriptions/3f2a9c1e-77b0-4d5e-9a41-0c6d2e8b7f13/resourceGroups/oak-x7k2q-rg/providers/Microsoft.Compute",
        "--- PASS: TestInstall PWD=/home/core",
        "  credentialsSecret:\n    name: cloud-credentials",
    ] {
        assert_eq!(masked(text), text);
    }
}
