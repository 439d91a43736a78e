<?php
$tls = ['ssl' => ['cafile' => '@DIR@/ca.pem']];
$config = [
    'db_dsnw' => 'sqlite:///@DIR@/roundcube.db',
    'temp_dir' => '@DIR@',
    'log_dir' => '@DIR@',
    'imap_host' => 'ssl://localhost:@IMAPS@',
    'imap_conn_options' => $tls,
    'smtp_host' => 'ssl://localhost:@SMTPS@',
    'smtp_conn_options' => $tls,
    'des_key' => 'a-key-for-this-test-only',
    'plugins' => [],
    'enable_spellcheck' => false,
    'sent_mbox' => '',
    'drafts_mbox' => '',
    // The cursor starts above the quote.
    'reply_mode' => 1,
];
